//! The zones of a [`Game`](crate::Game): each seat's hand, and the stock.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeFrom;

use crate::compare::excerpts;
use crate::coverage::ZoneTwins;
use crate::{Hidden, Piece, Place};

/// The pieces that are hidden in one deal. The key is a hand's seat, or `None` for the stock.
pub(super) struct ZoneContents(BTreeMap<Option<usize>, Vec<usize>>);

impl ZoneContents {
    /// A hand has no order, so its pieces are sorted. The stock keeps its order.
    pub fn of(hidden: &Hidden, round: u64) -> Self {
        let mut places = BTreeSet::new();
        for hidden in hidden.pieces.iter().filter(|hidden| hidden.round == round) {
            places.insert(match hidden.place {
                Place::Hand(seat) => (Some(seat), 0, hidden.piece),
                Place::Stock(position) => (None, position, hidden.piece),
            });
        }
        let mut zones = BTreeMap::<_, Vec<_>>::new();
        for (zone, _, piece) in places {
            zones.entry(zone).or_default().push(piece);
        }
        Self(zones)
    }

    /// For each step of a match, the number of steps at which its briefest zone hides something.
    pub fn briefest_lives(steps: &[Self]) -> Vec<usize> {
        let mut lives = BTreeMap::<_, usize>::new();
        for zone in steps.iter().flat_map(|step| step.0.keys()) {
            *lives.entry(zone).or_default() += 1;
        }
        let briefest = |step: &Self| step.0.keys().map(|zone| lives[zone]).min();
        Vec::from_iter(steps.iter().map(|it| briefest(it).unwrap_or(steps.len())))
    }

    /// Gives each zone a new number from `numbers` for each different way that `twins` fill it.
    pub fn twins_by_zone(
        &self,
        twins: &[Self],
        round: u64,
        numbers: &mut RangeFrom<usize>,
    ) -> Vec<ZoneTwins> {
        let zones = self.0.iter().map(|(&zone, real)| {
            let contents = twins.iter().map(|twin| twin.0.get(&zone));
            let others = BTreeSet::from_iter(contents.filter(|&pieces| pieces != Some(real)));
            ZoneTwins {
                zone: zone_name(zone),
                deal: round,
                twins: numbers.take(others.len()).collect(),
            }
        });
        zones.collect()
    }

    /// Each zone that `twin` fills in another way: its name, and what it holds in each world.
    pub fn contrast(&self, twin: &Self, pieces: &[Piece]) -> Vec<[String; 3]> {
        let names = |contents: &Self, zone| {
            let held = contents.0.get(zone).into_iter().flatten();
            let names = held.map(|&piece| pieces.get(piece).map_or("?", |piece| &piece.name));
            Vec::from_iter(names).join(" ")
        };
        let zones = self.0.keys();
        let changed = zones.filter(|zone| self.0.get(zone) != twin.0.get(zone));
        let rows = changed.map(|zone| {
            let [real, twin] = excerpts(&names(self, zone), &names(twin, zone));
            [zone_name(*zone), real, twin]
        });
        rows.collect()
    }
}

fn zone_name(zone: Option<usize>) -> String {
    zone.map_or("stock".into(), |seat| format!("p{}'s hand", seat + 1))
}
