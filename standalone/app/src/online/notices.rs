//! The text of a room's notices, and of the notice that a bot has moved for the player.

use dominoes_protocol::{Notice, NoticeKind, Phase};

use super::messages::Update;
use crate::storage;
use crate::text::t_with;

pub fn notice_text(notice: &Notice, you: u32) -> Option<String> {
    let id = match notice.kind {
        NoticeKind::Moved => "online-notice-moved",
        NoticeKind::Released => "online-notice-released",
        NoticeKind::Returned => "online-notice-returned",
        NoticeKind::Admitted => "online-notice-admitted",
        NoticeKind::Removed => "online-notice-removed",
        NoticeKind::MadeOwner => "online-notice-made-owner",
        NoticeKind::Stood => "online-notice-stood",
        NoticeKind::Left => "online-notice-left",
        NoticeKind::Unseated => "online-notice-unseated",
        NoticeKind::Rotated => "online-notice-rotated",
        NoticeKind::Seated => "online-notice-seated",
        NoticeKind::TimedOut => "online-notice-timed-out",
        NoticeKind::Other => return None,
    };
    let is_you = notice.person_id == you;
    let who = if is_you { "you" } else { "other" };
    let arguments = [("who", who.into()), ("name", (&notice.name).into())];
    Some(t_with(id, &arguments))
}

/// Saves any move that a bot has made for the viewer, and returns whether the move is new.
pub fn note_bots_move(update: &Update) -> bool {
    let Some(seq) = bots_move(update) else {
        return false;
    };
    let name = format!("bot-played-{}", update.room.code);
    let latest = format!("{}.{seq}", update.room.match_number);
    let is_new = storage::cache::get(&name).as_ref() != Some(&latest);
    if is_new {
        storage::cache::set(&name, &latest);
    }
    is_new
}

/// Returns the `seq` of the last move of the viewer's seat, if a bot made it for them. While the
/// viewer has no tiles the bot plays on, so the `seq` is then that of the bot's first move.
fn bots_move(update: &Update) -> Option<u32> {
    let view = update.view.as_ref()?;
    let seat = update.you.seat?;
    let newest_first = update.room.stints.iter().rev();
    let mut stints = newest_first.filter(|stint| stint.seat == seat);
    let by_bot = stints.next().filter(|stint| stint.person_id.is_none())?;
    let was_dealt_in = view.shows_own_first_deal();
    let is_for_viewer = was_dealt_in || stints.any(|stint| stint.person_id == Some(update.you.id));
    let last = view.viewer().and(view.last_move_of(seat));
    (update.room.phase == Phase::Playing && is_for_viewer).then(|| last.unwrap_or(by_bot.from))
}
