//! An update as what changed since the last, for a socket that asked for that. It is made from those
//! two updates alone, so it can tell nothing that they do not.

use dominoes_protocol::Phase;
use game_module_contract::{Changes, GameError, GrowingList, SplitView};

use crate::rooms::room::{PersonId, Room};

/// The part of an update that everybody is sent.
pub(super) struct PublicPart {
    /// The match's number and its phase. Nearly everything changes with them.
    stage: (u32, Phase),
    room: SplitView,
}

/// The part that one socket was last sent, as JSON.
pub(super) struct OwnPart {
    you: String,
    countdown: String,
    view: Option<SplitView>,
}

impl PublicPart {
    pub fn of(room: &Room) -> Result<Self, GameError> {
        let mut info = room.info();
        let lists = vec![
            GrowingList::take("history", &mut info.history),
            GrowingList::take("stints", &mut info.stints),
            GrowingList::take("notices", &mut info.notices),
        ];
        Ok(Self {
            stage: (info.match_number, info.phase),
            room: SplitView::new(&info, lists)?,
        })
    }

    /// There are none where a snapshot is due.
    pub fn changes_since(&self, old: &Self) -> Result<Option<Changes>, GameError> {
        let mut changes = Changes::default();
        let is_comparable =
            old.stage == self.stage && changes.compare_views("room", &old.room, &self.room)?;
        Ok(is_comparable.then_some(changes))
    }
}

impl OwnPart {
    pub fn of(room: &Room, person: PersonId, now: u64) -> Result<Self, GameError> {
        let not_json = |cause| GameError::new(500, "NOT_JSON", cause);
        Ok(Self {
            you: serde_json::to_string(&room.you(person)).map_err(not_json)?,
            countdown: serde_json::to_string(&room.countdown(now)).map_err(not_json)?,
            view: room.split_view(person)?,
        })
    }

    /// The whole message, with the `public` changes in it. There is none where a snapshot is due.
    pub fn message_since(&self, old: &Self, public: &Changes) -> Result<Option<String>, GameError> {
        let mut changes = public.clone();
        changes.compare("you", &old.you, &self.you);
        changes.compare("countdown", &old.countdown, &self.countdown);
        let is_comparable = match (&old.view, &self.view) {
            (Some(old), Some(new)) => changes.compare_views("view", old, new)?,
            (old, new) => old.is_none() && new.is_none(),
        };
        Ok(is_comparable.then(|| format!(r#"{{"changes":{}}}"#, changes.to_json())))
    }
}
