//! The errors of a request to a room, and their text for the player.

use dioxus::prelude::*;
use dominoes_protocol::ErrorCode;

use crate::text::t;
use crate::ui::bring_into_view;

#[derive(Clone, Debug, PartialEq)]
pub enum RoomError {
    /// Nothing answered.
    Unreachable,
    /// The answer did not come from a rooms server, as where the app is only static files.
    NoRooms,
    /// The player's own transfer code has been used.
    Moved,
    /// The connection was lost before the server had answered the player.
    Unsent,
    Refused(ErrorCode),
}

impl RoomError {
    pub const NO_NAME: Self = Self::Refused(ErrorCode::BadName);

    /// Whether the same request may succeed later.
    pub fn is_transient(&self) -> bool {
        !matches!(
            self,
            Self::Refused(ErrorCode::RoomNotFound | ErrorCode::WrongPhase | ErrorCode::BadRequest)
        )
    }

    #[allow(
        clippy::wildcard_enum_match_arm,
        reason = "any other code gets the general words"
    )]
    pub fn text(&self) -> String {
        t(match self {
            Self::Unreachable => "online-unreachable",
            Self::NoRooms => "online-no-rooms",
            Self::Moved => "online-moved",
            Self::Unsent => "online-unsent",
            Self::Refused(code) => match code {
                ErrorCode::RoomNotFound => "online-gone",
                ErrorCode::BadToken => "online-no-place",
                ErrorCode::Replaced => "online-replaced",
                ErrorCode::RoomFull => "online-room-full",
                ErrorCode::ServerFull => "online-server-full",
                ErrorCode::RateLimited => "online-too-fast",
                ErrorCode::TooManyGuesses => "online-too-many-guesses",
                ErrorCode::BadName => "online-bad-name",
                ErrorCode::NameTaken => "online-name-taken",
                ErrorCode::BadTransfer => "online-bad-transfer",
                ErrorCode::BadPassword => "online-bad-password",
                ErrorCode::ChatClosed => "online-chat-closed",
                ErrorCode::NotHost => "online-not-host",
                ErrorCode::NotMember => "online-not-member",
                ErrorCode::NoMemberConnected => "online-guest-only-watches",
                ErrorCode::LevelBusy => "online-level-busy",
                ErrorCode::SeatTaken => "online-seat-taken",
                ErrorCode::QueueFirst => "online-queue-first",
                ErrorCode::SeatsOpen => "online-seats-open",
                ErrorCode::StorageFailed => "online-not-stored",
                _ => "online-refused",
            },
        })
    }
}

#[component]
pub fn ErrorNotice(error: Option<RoomError>) -> Element {
    // The end of a form may be below a phone's screen.
    rsx! {
        if let Some(error) = error {
            p { class: "notice", role: "alert", onmounted: bring_into_view, {error.text()} }
        }
    }
}
