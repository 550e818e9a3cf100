//! What can go wrong, in the player's words.

use dioxus::prelude::*;
use dominoes_protocol::ErrorCode;

use super::connection::Connection;
use crate::text::t;

#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    /// Nothing answered.
    Unreachable,
    /// Something answered that is no rooms server, as where the app is only static files.
    NoRooms,
    /// The player's own transfer code has been used.
    Moved,
    /// The connection was lost before the server had answered the player.
    Unsent,
    Refused(ErrorCode),
}

impl Trouble {
    pub const NO_NAME: Self = Self::Refused(ErrorCode::BadName);

    /// Whether the same request may well be answered later.
    pub fn may_pass(&self) -> bool {
        !matches!(
            self,
            Self::Refused(ErrorCode::RoomNotFound | ErrorCode::WrongPhase | ErrorCode::BadRequest)
        )
    }

    #[allow(
        clippy::wildcard_enum_match_arm,
        reason = "any other code gets the general words"
    )]
    pub fn words(&self) -> String {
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

/// Why what the player has just done at a table came to nothing, if it did.
pub fn refusal() -> Option<String> {
    let connection = Connection::get();
    let lost = (!connection.is_live()).then(|| t("online-reconnecting"));
    lost.or_else(|| connection.trouble.read().as_ref().map(Trouble::words))
}

/// The [`refusal`], for the end of a sheet, which covers the room's own news.
#[component]
pub fn Refusal() -> Element {
    rsx! {
        if let Some(words) = refusal() {
            p { class: "notice room-refusal", role: "alert", "{words}" }
        }
    }
}

#[component]
pub fn TroubleNotice(trouble: Option<Trouble>) -> Element {
    // The end of a form may be below a phone's screen.
    let bring_into_view = async |event: MountedEvent| {
        let options = ScrollToOptions {
            behavior: ScrollBehavior::Instant,
            vertical: ScrollLogicalPosition::Nearest,
            horizontal: ScrollLogicalPosition::Nearest,
        };
        _ = event.scroll_to_with_options(options).await;
    };
    rsx! {
        if let Some(trouble) = trouble {
            p { class: "notice", role: "alert", onmounted: bring_into_view, {trouble.words()} }
        }
    }
}
