//! A scan by tapes earns `clean` for each viewer, zone and part of a match.

use dominoes_leak_scan::tape::{Chance, Playable, Verdict};
use serde_json::{Value, json};

use crate::support::scan_tapes;
use crate::tricks::{Deal, Tricks, suit};

#[test]
fn a_leak_of_one_bit_in_the_last_two_tricks_is_found() {
    let trump_to_the_left = |deal: &Deal, viewer: Option<usize>| {
        let left = &deal.hands[viewer.map_or(0, |seat| (seat + 1) % 4)];
        json!(deal.played.len() >= 44 && left.iter().any(|&card| suit(card) == 0))
    };
    let game = Tricks {
        seats: 4,
        hand: 13,
        stock: 0,
        extra: trump_to_the_left,
    };
    for seed in 0..3 {
        let report = scan_tapes(&game, |scan| scan.seed = seed);
        assert_eq!(report.verdict, Verdict::Leak, "{report}");
    }
}

/// In each deal a die is rolled under a cup, and the seat waits. No twin lasts into a step that
/// `is_blind`, at which `know` has the die though it is still hidden.
struct Cup {
    faces: u16,
    deals: usize,
    steps: usize,
    is_blind: fn(usize) -> bool,
}

impl Playable for Cup {
    type State = (usize, u16);
    type Move = ();

    fn name(&self) -> String {
        "cup".into()
    }
    fn seats(&self) -> usize {
        2
    }
    fn start(&self, chance: &mut Chance) -> (usize, u16) {
        (0, chance.below(self.faces))
    }
    fn turn(&self, &(step, _): &(usize, u16)) -> Option<(usize, Vec<()>)> {
        (step + 1 < self.deals * self.steps).then(|| (0, vec![()]))
    }
    fn apply(&self, (step, die): &mut (usize, u16), (): (), chance: &mut Chance) {
        *step += 1;
        if step.is_multiple_of(self.steps) {
            *die = chance.below(self.faces);
        }
    }
    fn know(&self, &(step, die): &(usize, u16), _: Option<usize>) -> Value {
        json!((self.is_blind)(step).then_some(die))
    }
    /// The zone shrinks through a deal, as a hand does.
    fn hidden(&self, &(step, die): &(usize, u16), _: Option<usize>) -> Vec<(&'static str, Value)> {
        vec![("cup", json!(vec![die; self.steps - step % self.steps]))]
    }
    fn sent(&self, &(step, _): &(usize, u16), _: Option<usize>) -> Vec<(&'static str, String)> {
        vec![("view", step.to_string())]
    }
}

#[test]
fn the_end_of_each_deal_and_the_last_deal_need_twins() {
    let scan = |deals, is_blind| {
        let cup = Cup {
            faces: 6,
            deals,
            steps: 10,
            is_blind,
        };
        scan_tapes(&cup, |_| {})
    };
    let honest = scan(10, |_| false);
    assert_eq!(honest.verdict, Verdict::Clean, "{honest}");
    for (report, whole) in [
        (scan(1, |step| step == 9), "deal"),
        (scan(10, |step| step % 10 == 9), "deal"),
        (scan(10, |step| step >= 90), "match"),
    ] {
        assert!(report.covered > 0.8, "{report}");
        assert_eq!(report.verdict, Verdict::Inconclusive);
        let gap =
            format!("cup was varied too little in tenth 10 of a {whole}, for p1, p2, spectator");
        assert!(report.gaps[0].contains(&gap), "{report}");
    }
}

const COIN: Cup = Cup {
    faces: 2,
    deals: 1,
    steps: 30,
    is_blind: |_| false,
};

#[test]
fn nine_twins_are_too_few_however_often_each_is_tried() {
    let report = scan_tapes(&COIN, |scan| scan.matches = 3);
    assert_eq!((report.twins, report.verdict), (9, Verdict::Inconclusive));
    assert_eq!(report.matches_needed, Some(10));
    assert_eq!(
        scan_tapes(&COIN, |scan| scan.matches = 9).verdict,
        Verdict::Inconclusive
    );
    assert_eq!(
        scan_tapes(&COIN, |scan| scan.matches = 10).verdict,
        Verdict::Clean
    );
}
