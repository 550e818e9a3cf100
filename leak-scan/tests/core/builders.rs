//! What a builder of twins must vary to earn `clean`, and the text that its twins show to be fixed.

use dominoes_leak_scan::{
    Check, Dice, Game, Hidden, Manifest, Message, Moment, Randomness, Report, Scan, Twin, Vary,
    Verdict, Viewer,
};
use serde_json::{Value, json};

use crate::rules::{DECK, HAND, Table, card_name};
use crate::support::FIXED;

/// High Card with a caption, and a builder that can move only some of the deck's places.
struct Captioned {
    caption: fn(&Table) -> String,
    can_move: fn(&Table, usize) -> bool,
    usual_matches: usize,
}

const PLAIN: Captioned = Captioned {
    caption: |_| String::new(),
    can_move: |_, _| true,
    usual_matches: 14,
};

impl Game for Captioned {
    type State = Table;

    fn twin(&self, history: &[Table], viewer: Viewer, vary: Vary, rng: &mut Dice) -> Twin<Table> {
        if vary == Vary::Secret {
            return Twin::Deduced;
        }
        let now = &history[history.len() - 1];
        let is_seen = |at: usize| {
            at < 2 * HAND && viewer.holds(at / HAND) || now.laid.contains(&now.deck[at])
        };
        let places =
            Vec::from_iter((0..DECK).filter(|&at| !is_seen(at) && (self.can_move)(now, at)));
        let mut shuffled = places.clone();
        let mut states = history.to_vec();
        rng.shuffle(&mut shuffled);
        for (to, from) in places.into_iter().zip(shuffled) {
            states
                .iter_mut()
                .for_each(|state| state.deck[to] = now.deck[from]);
        }
        Twin::Found(states)
    }
    fn sent(&self, table: &Table, viewer: Viewer, channel: &str) -> Vec<Message> {
        let caption = json!({ "caption": (self.caption)(table) });
        let mut sent = FIXED.sent(table, viewer, channel);
        sent.push(Message::new(caption.to_string()));
        sent
    }
    fn manifest(&self) -> Manifest {
        let mut manifest = FIXED.manifest();
        manifest.usual_matches = self.usual_matches;
        manifest
    }
    fn deal(&self, randomness: &mut Randomness) -> String {
        FIXED.deal(randomness)
    }
    fn play(&self, number: usize, rng: &mut Dice) -> Vec<Table> {
        FIXED.play(number, rng)
    }
    fn moment(&self, table: &Table) -> Moment {
        FIXED.moment(table)
    }
    fn hidden(&self, table: &Table, viewer: Viewer) -> Hidden {
        FIXED.hidden(table, viewer)
    }
    fn record(&self, table: &Table) -> Value {
        FIXED.record(table)
    }
}

fn scan(game: &Captioned) -> Report {
    let mut scan = Scan::default();
    scan.entropy_deals = None;
    scan.run(game)
}

#[test]
fn a_builder_that_leaves_out_a_zone_or_the_end_of_a_deal_is_inconclusive() {
    type CanMove = fn(&Table, usize) -> bool;
    let builders: [(CanMove, &str); 3] = [
        (
            |_, at| at >= HAND,
            "p1's hand was varied too little in every tenth",
        ),
        (
            |_, at| at >= 2 * HAND,
            "p2's hand was varied too little in every tenth",
        ),
        (
            |now, _| now.laid.len() < 8,
            "stock was varied too little in tenth 10 ",
        ),
    ];
    for (can_move, gap) in builders {
        let report = scan(&Captioned { can_move, ..PLAIN });
        assert_eq!(report.verdict, Verdict::Inconclusive, "{gap}");
        assert!(report.gaps.join("\n").contains(gap), "{report}");
    }
}

#[test]
fn more_matches_are_played_only_while_too_little_has_been_checked() {
    let report = scan(&Captioned {
        usual_matches: 2,
        ..PLAIN
    });
    assert_eq!(report.verdict, Verdict::Clean, "{report}");
    assert!((4..=8).contains(&report.matches), "{report}");
    assert_eq!(scan(&PLAIN).matches, 14);
}

#[test]
fn text_that_is_the_same_in_every_world_is_no_leak() {
    let caption = |_: &Table| "AH is high, and 2D is low".into();
    assert_eq!(
        scan(&Captioned { caption, ..PLAIN }).verdict,
        Verdict::Clean
    );

    // From the third card on, it is as if play had given the ace's place away.
    let can_move = |now: &Table, at: usize| now.laid.len() < 3 || card_name(now.deck[at]) != "AH";
    assert_eq!(
        scan(&Captioned {
            caption,
            can_move,
            ..PLAIN
        })
        .findings,
        []
    );
}

#[test]
fn fixed_text_excuses_no_other_name_and_a_card_that_no_twin_moves_is_still_a_leak() {
    let caption = |table: &Table| format!("AH is high\nNext: {}", card_name(table.deck[2 * HAND]));
    let can_move = |_: &Table, at| at != 2 * HAND;
    let report = scan(&Captioned {
        caption,
        can_move,
        ..PLAIN
    });
    let [finding] = &report.findings[..] else {
        panic!("expected one finding:\n{report}");
    };
    assert_eq!(finding.check, Check::Search);
    assert!(finding.detail.contains("number 1 in the stock"), "{report}");
}
