//! What an action did that is worth a word or a sound. It follows from the public log alone.

use dominoes_engine::Tile;
use dominoes_engine::trains::{Action, LogEntry, PublicHand};

use crate::trains::scene::Scene;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    MarkerUp,
    MarkerOff,
    /// A double was laid, and waits for a cover or for toes.
    DoubleOpened(Tile),
    /// An open double got the last tile that it needed.
    DoubleClosed(Tile),
    /// The seat has laid all its tiles but one.
    LastTile,
}

impl Event {
    /// Whether the strip shows it. The rest is plain to see, and only screen readers are told.
    pub fn is_called_out(self) -> bool {
        match self {
            Self::MarkerUp | Self::DoubleOpened(_) | Self::LastTile => true,
            Self::MarkerOff | Self::DoubleClosed(_) => false,
        }
    }
}

/// What the scene's last action did.
pub(crate) fn events(scene: &Scene) -> Vec<Event> {
    let happened = || {
        let (entry, earlier) = scene.log.split_last()?;
        let before = PublicHand::after(&scene.view.rules, &scene.deal?.start, earlier)?;
        Some(events_of(entry, &before, &scene.hand?))
    };
    happened().unwrap_or_default()
}

/// What `entry` did, least important first. The end of a hand outweighs it all.
pub(super) fn events_of(entry: &LogEntry, before: &PublicHand, after: &PublicHand) -> Vec<Event> {
    if after.outcome().is_some() {
        return Vec::new();
    }
    let seat = entry.player_id;
    let is_marked = [before, after].map(|hand| hand.markers().contains(seat));
    let mut events = Vec::from_iter(match is_marked {
        [false, true] => Some(Event::MarkerUp),
        [true, false] => Some(Event::MarkerOff),
        [true, true] | [false, false] => None,
    });
    if let Action::Play { tile, on } = entry.action {
        let is_open = |tile| after.open_doubles().iter().any(|open| open.tile == tile);
        let waited = before.open_doubles().iter().find(|open| open.on == on);
        let closed = waited.filter(|open| !is_open(open.tile));
        events.extend(closed.map(|open| Event::DoubleClosed(open.tile)));
        events.extend(is_open(tile).then_some(Event::DoubleOpened(tile)));
        events.extend((after.hand_count(seat) == 1).then_some(Event::LastTile));
    }
    events
}
