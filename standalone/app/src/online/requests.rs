//! The player's last request to the room. The player is told if it is lost, and is not told of a
//! refusal when the room already is as they asked.

use super::messages::{ClientMessage, Update};

#[derive(Default)]
pub struct Requests {
    last: Option<ClientMessage>,
    /// Whether the server has said nothing since the request was sent.
    is_unanswered: bool,
}

impl Requests {
    /// Records a message, unless it is one that the page itself repeats after a reconnection.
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
            self.last = Some(message.clone());
            self.is_unanswered = true;
        }
    }

    pub fn is_unanswered(&self) -> bool {
        self.is_unanswered
    }

    pub fn note_answer(&mut self) {
        self.is_unanswered = false;
    }

    /// Whether a request was lost with its socket, now that `update` has come on a new one.
    pub fn take_lost_request(&mut self, update: &Update) -> bool {
        std::mem::take(&mut self.is_unanswered) && !self.is_already_satisfied(update)
    }

    /// Whether the room already is as the last request asked, as after the first of two taps.
    #[allow(
        clippy::wildcard_enum_match_arm,
        reason = "the room does not show whether any other request was granted"
    )]
    pub fn is_already_satisfied(&self, update: &Update) -> bool {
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
                (update.view.as_ref()).is_none_or(|view| view.version() > version)
            }
            _ => false,
        }
    }
}
