//! What is called out after a move, and when a hand or the match ends.

use dominoes_engine::trains::HandResult;
use dominoes_engine::{Seat, Tile};

use super::events::{Event, events};
use super::narrator::Narrator;
use crate::base::language::Arg;
use crate::base::table::Callout;

impl Narrator<'_> {
    /// The one thing to call out in the strip at this moment, if there is any.
    pub fn callout(&self) -> Option<Callout> {
        let seat = self.scene.last()?.player_id;
        let mut happened = events(self.scene).into_iter();
        Some(self.event(seat, happened.rfind(|event| event.is_called_out())?))
    }

    pub(super) fn event(&self, seat: Seat, event: Event) -> Callout {
        let (id, tile) = match event {
            Event::MarkerUp => ("marker-up", None),
            Event::MarkerOff => ("marker-off", None),
            Event::DoubleOpened(tile) => ("double", Some(tile)),
            Event::DoubleClosed(tile) => ("closed", Some(tile)),
            Event::LastTile => ("last-tile", None),
        };
        let tile = tile.map(|tile| ("tile", tile.to_string().into()));
        self.shout(seat, id, tile.as_slice())
    }

    /// How the hand ended.
    pub fn ending(&self, result: &HandResult) -> Callout {
        match result.winner_id {
            Some(seat) => Callout {
                title: self.about(seat, "shout-domino", &[]),
                detail: self.about(seat, "why-domino", &[]),
                side: Some(seat.index()),
            },
            None => Callout {
                side: None,
                ..self.shout(Seat::ALL[0], "block", &[])
            },
        }
    }

    /// Why the match was not shared by everybody with the lowest total, if it was not (R49).
    pub fn tie_break(&self) -> Option<Callout> {
        let (winners, scores) = (self.scene.winners, self.scene.scores);
        let lowest = scores[winners.first()?.index()];
        let level = scores.iter().filter(|&&score| score == lowest).count();
        (level > winners.len()).then(|| self.shout(winners[0], "tie-break", &[]))
    }

    /// What the double blank cost, if somebody was left with it and it costs anything.
    pub fn double_blank(&self, result: &HandResult) -> Option<String> {
        let points = self.scene.view.rules.double_blank();
        let mut showdown = result.showdown.iter();
        let is_held = showdown.any(|shown| shown.tiles.contains(Tile::DOUBLE_BLANK));
        (is_held && points > 0).then(|| {
            let points = [("value", points.into())];
            self.language.format("trains-rule-double-blank", &points)
        })
    }

    /// Who won the match, if it is over.
    pub fn victory(&self) -> Option<String> {
        let names = self
            .scene
            .winners
            .iter()
            .map(|&seat| self.roster.name(seat));
        let names = Vec::from_iter(names).join(", ");
        let id = match *self.scene.winners {
            [] => return None,
            [only] if self.roster.you == Some(only) => "you-win",
            [_] => "they-win",
            _ => "trains-shared-win",
        };
        let args = [("side", names.into()), ("players", 1.into())];
        Some(self.language.format(id, &args))
    }

    /// The messages `trains-shout-ID` and `trains-why-ID`.
    fn shout(&self, seat: Seat, id: &str, args: &[(&str, Arg)]) -> Callout {
        Callout {
            title: self.about(seat, &format!("trains-shout-{id}"), args),
            detail: self.about(seat, &format!("trains-why-{id}"), args),
            side: Some(seat.index()),
        }
    }
}
