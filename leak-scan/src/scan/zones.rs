//! How well a builder's twins varied each hand and the stock, through each deal.

use std::collections::{BTreeMap, BTreeSet};

use super::transcript::Transcript;
use crate::{Hidden, Moment, Place, ZoneCoverage};

/// The pieces hidden in one deal: in each seat's hand, and under `None` in the stock.
pub(super) struct Zones(BTreeMap<Option<usize>, Vec<usize>>);

impl Zones {
    pub fn of(hidden: &Hidden, round: u64) -> Self {
        let mut places = BTreeSet::new();
        for hidden in hidden.pieces.iter().filter(|it| it.round == round) {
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
}

/// An entry for each zone. A step that the viewer can deduce is not counted.
pub(super) fn coverage(transcript: &Transcript, moments: &[Moment]) -> Vec<ZoneCoverage> {
    let mut zones = BTreeMap::<_, Vec<(u64, Vec<usize>)>>::new();
    let mut numbers = 0..;
    for (step, moment) in transcript.steps.iter().zip(moments) {
        let Some(twins) = &step.twins else {
            continue;
        };
        for (zone, real) in Zones::of(&step.hidden, moment.round).0 {
            let held = twins.iter().map(|twin| twin.0.get(&zone));
            let others = BTreeSet::from_iter(held.filter(|&held| held != Some(&real)));
            let numbers = numbers.by_ref().take(others.len()).collect();
            zones.entry(zone).or_default().push((moment.round, numbers));
        }
    }
    let entries = zones.into_iter().map(|(zone, steps)| {
        let name = zone.map_or("stock".into(), |seat| format!("p{}'s hand", seat + 1));
        let deals = steps.chunk_by(|before, after| before.0 == after.0);
        let deals = deals.map(|deal| deal.iter().map(|step| &step.1[..]).collect());
        ZoneCoverage::new(transcript.viewer.to_string(), name, &Vec::from_iter(deals))
    });
    entries.collect()
}
