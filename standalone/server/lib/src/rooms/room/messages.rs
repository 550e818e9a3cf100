//! What a room does with each message from a client.

use dominoes_protocol::Problem;
use dominoes_protocol::any::{ClientMessage, ServerMessage};

use super::Room;
use super::attendance::Activity;
use super::state::PersonId;
use crate::rooms::problem;
use crate::rooms::secrets::TokenHash;

/// What must be done about a message that was accepted.
pub enum Effect {
    /// Store the room if it has changed, and then send updates.
    Update,
    /// The same, and then let the socket that asked have the code with this hash.
    GiveCode(TokenHash),
    /// Send this to everybody. Nothing has changed.
    Broadcast(ServerMessage),
    Delete,
}

impl Room {
    /// Takes one person's message, with the hash of a fresh `code` if it asks for one. A refusal
    /// changes nothing.
    pub fn receive(
        &mut self,
        from: PersonId,
        message: ClientMessage,
        code: Option<TokenHash>,
        now: u64,
    ) -> Result<Effect, Problem> {
        use ClientMessage as Message;

        if self.state.membership.get(from).is_none() {
            return Err(problem::bad_token());
        }
        if let Message::Transfer {}
        | Message::Release { .. }
        | Message::NewRecoveryKey {}
        | Message::Rename { .. }
        | Message::PickAnimal { .. }
        | Message::Offer { .. } = message
        {
            self.attendance.count(from, Activity::PersonalChange, now)?;
        }
        let fresh_code = || code.clone().ok_or_else(problem::not_served);
        match message {
            Message::Hello { .. } => return Err(problem::second_hello()),
            Message::Ping {} => {}
            Message::Emote { emote } => return self.emote(from, emote, now).map(Effect::Broadcast),
            Message::Chat { text } => return self.chat(from, &text, now).map(Effect::Broadcast),
            Message::Delete {} => return self.check_may_delete(from).map(|()| Effect::Delete),
            Message::Transfer {} => self
                .state
                .membership
                .begin_transfer(from, fresh_code()?, now),
            Message::Release { person } => self.release(from, person, fresh_code()?, now)?,
            Message::NewRecoveryKey {} => self
                .state
                .membership
                .replace_recovery_key(from, fresh_code()?)?,
            Message::Rename { name } => self.rename(from, &name)?,
            Message::PickAnimal { animal } => self.pick_animal(from, animal)?,
            Message::Offer { to } => self.offer(from, to)?,
            Message::Queue {} => self.enqueue(from)?,
            Message::StandIn { seat } => self.stop_waiting_for(from, seat)?,
            Message::Admit { person } => self.admit(from, person)?,
            Message::Remove { person } => self.remove(from, person)?,
            Message::HandOver { person } => self.hand_over(from, person)?,
            Message::SetTable(change) => self.set_table(from, change)?,
            Message::Act { version, action } => self.act(from, version, &action, now)?,
            Message::Seal { commitment, seal } => self.seal(from, commitment, seal)?,
            Message::Contribute {
                commitment,
                randomness,
            } => self.contribute(from, commitment, randomness)?,
            Message::Read { hand } => self.read(from, hand),
            Message::PlayAgain {} => self.play_again(from)?,
            Message::Sit { seat } => self.sit(from, seat)?,
            Message::Stand {} => self.stand(from),
            Message::Leave {} => self.leave(from, now),
            Message::NameTeam { side, name } => self.name_team(from, side, &name)?,
            Message::SetSeat {
                seat,
                level,
                name,
                if_open,
            } => self.set_seat(from, seat, level.as_deref(), name.as_deref(), if_open)?,
            Message::Swap { a, b } => self.swap(from, a, b)?,
            Message::SetRules {
                style,
                seats,
                options,
            } => self.set_rules(from, style, seats, options)?,
            Message::Start {} => self.start(from)?,
        }
        Ok(code.map_or(Effect::Update, Effect::GiveCode))
    }
}
