//! An update as what changed since the last, for a socket that asked for that. It is made from those
//! two updates alone, so it can tell nothing that they do not.

use std::collections::BTreeMap;

use dominoes_engine::Seat;
use dominoes_protocol::any::RoomInfo;
use dominoes_protocol::{Countdown, You};
use game_module_contract::{Changes, GameError, SplitView, TypedField};

use crate::rooms::room::{PersonId, Room};

/// The part of an update that everybody is sent.
pub(super) struct PublicPart {
    /// Most moves change nothing else in the room, so the rest is then not written as JSON.
    turn: Option<Seat>,
    rest: RoomInfo,
}

/// The part that one socket was last sent.
pub(super) struct OwnPart {
    you: You,
    countdown: Option<Countdown>,
    view: Option<SplitView>,
}

impl PublicPart {
    pub fn of(room: &Room) -> Self {
        let mut rest = room.info();
        let turn = rest.turn.take();
        Self { turn, rest }
    }

    /// There are none where a snapshot is due: nearly everything changes with the match or its phase.
    pub fn changes_since(&self, old: &Self) -> Result<Option<Changes>, GameError> {
        if (old.rest.match_number, old.rest.phase) != (self.rest.match_number, self.rest.phase) {
            return Ok(None);
        }
        let split = match old.rest == self.rest {
            true => Self::split_turn,
            false => Self::split_whole,
        };
        let mut changes = Changes::default();
        let is_comparable = changes.compare_views("room", &split(old)?, &split(self)?)?;
        Ok(is_comparable.then_some(changes))
    }

    fn split_turn(&self) -> Result<SplitView, GameError> {
        SplitView::new(&BTreeMap::from([("turn", self.turn)]), Vec::new())
    }

    fn split_whole(&self) -> Result<SplitView, GameError> {
        let mut info = self.rest.clone();
        info.turn = self.turn;
        let lists = vec![
            TypedField::list("history", &mut info.history),
            TypedField::list("stints", &mut info.stints),
            TypedField::list("notices", &mut info.notices),
        ];
        SplitView::new(&info, lists)
    }
}

impl OwnPart {
    pub fn of(room: &Room, person: PersonId, now: u64) -> Result<Self, GameError> {
        Ok(Self {
            you: room.you(person),
            countdown: room.countdown(now),
            view: room.split_view(person)?,
        })
    }

    /// The whole message, with the `public` changes in it. There is none where a snapshot is due.
    pub fn message_since(&self, old: &Self, public: &Changes) -> Result<Option<String>, GameError> {
        let mut changes = public.clone();
        changes.compare("you", &old.you, &self.you)?;
        changes.compare("countdown", &old.countdown, &self.countdown)?;
        let is_comparable = match (&old.view, &self.view) {
            (Some(old), Some(new)) => changes.compare_views("view", old, new)?,
            (old, new) => old.is_none() && new.is_none(),
        };
        Ok(is_comparable.then(|| [r#"{"changes":"#, &changes.to_json(), "}"].concat()))
    }
}
