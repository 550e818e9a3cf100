//! The codes and keys that a socket asks for. They are drawn here, and the room is given only their
//! hashes, so none passes between servers.

use std::collections::VecDeque;

use dominoes_protocol::any::{ClientMessage, ServerMessage};

use crate::rooms::limits;
use crate::rooms::secrets::{Code, TokenHash};
use crate::rooms::world::World;

/// The replies that wait for the room to store their codes, oldest first.
#[derive(Default)]
pub(super) struct PendingCodes(VecDeque<(TokenHash, ServerMessage)>);

impl PendingCodes {
    /// Draws the code that `message` asks for, if any, and gives its hash.
    pub fn draw_for(&mut self, message: &ClientMessage, world: &dyn World) -> Option<TokenHash> {
        let seconds = |life: u64| (life / 1000) as u32;
        let (hash, reply) = if let ClientMessage::Transfer {} = message {
            let (code, seconds) = (
                Code::Transfer.draw(world),
                seconds(limits::TRANSFER_CODE_LIFETIME),
            );
            (
                TokenHash::of(&code),
                ServerMessage::Transfer { code, seconds },
            )
        } else if let &ClientMessage::Release { person } = message {
            let (code, seconds) = (
                Code::Release.draw(world),
                seconds(limits::RELEASE_CODE_LIFETIME),
            );
            (
                TokenHash::of(&code),
                ServerMessage::Release {
                    person,
                    code,
                    seconds,
                },
            )
        } else if let ClientMessage::NewRecoveryKey {} = message {
            let key = Code::RecoveryKey.draw(world);
            (TokenHash::of(&key), ServerMessage::RecoveryKey { key })
        } else {
            return None;
        };
        // Those that the room refused are never asked for.
        if self.0.len() >= limits::BACKLOG {
            self.0.pop_front();
        }
        self.0.push_back((hash.clone(), reply));
        Some(hash)
    }

    /// The reply with the code that the room has stored.
    pub fn take(&mut self, stored: &TokenHash) -> Option<ServerMessage> {
        let index = self.0.iter().position(|(hash, _)| hash == stored)?;
        self.0.drain(..=index).next_back().map(|(_, reply)| reply)
    }
}
