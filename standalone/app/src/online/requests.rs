//! What the player has last asked of the table, so that they are told if it comes to nothing, and
//! are not told of a refusal when they have what they wanted.

use dominoes_protocol::{ClientMessage, Update};

#[derive(Default)]
pub struct Requests {
    last: Option<ClientMessage>,
    /// Whether the server has said nothing since it was sent.
    is_unanswered: bool,
}

impl Requests {
    /// Notes a message, unless the page sends it unprompted, and again after a reconnection.
    pub fn note_sent(&mut self, message: &ClientMessage) {
        let is_repeated = matches!(
            message,
            ClientMessage::Seal { .. }
                | ClientMessage::Contribute { .. }
                | ClientMessage::Read { .. }
                | ClientMessage::PickAnimal { .. }
                | ClientMessage::NewRecoveryKey {}
        );
        if !is_repeated {
            (self.last, self.is_unanswered) = (Some(message.clone()), true);
        }
    }

    pub fn is_unanswered(&self) -> bool {
        self.is_unanswered
    }

    pub fn note_answer(&mut self) {
        self.is_unanswered = false;
    }

    /// Whether a request went down with a connection, now that `update` has come on a new one.
    pub fn take_lost(&mut self, update: &Update) -> bool {
        std::mem::take(&mut self.is_unanswered) && !self.is_granted(update)
    }

    /// Whether the table is already as the last request would have it, as after the first tap of two.
    #[allow(
        clippy::wildcard_enum_match_arm,
        reason = "of any other, the table does not show it"
    )]
    pub fn is_granted(&self, update: &Update) -> bool {
        match self.last {
            Some(ClientMessage::Start {}) => !update.is_between_matches(),
            Some(ClientMessage::PlayAgain {}) => {
                !update.is_between_matches()
                    || update.you.seat.is_some() && update.you.duty.is_none()
            }
            Some(ClientMessage::Queue {}) => {
                update.you.seat.is_some() || update.room.queue.contains(&update.you.id)
            }
            // The version may have moved on by a bot's move, which the player is told of.
            Some(ClientMessage::Act { version, .. }) => {
                (update.view.as_ref()).is_none_or(|view| view.version > version)
            }
            _ => false,
        }
    }
}
