//! R23 and R40: at every table that can be made, a match ends.

use dominoes_engine::*;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use crate::properties::{any_value, pick};
use crate::table::*;

/// At the slowest tables that can be made, one hand in 25 breaks a level score.
const MOST_LEVEL_HANDS: usize = 400;

/// The settings that make it rare to score.
const LOW_SCORING: [(Setting, &[&str]); 11] = [
    (Setting::Set, &["double-nine"]),
    (Setting::Tiles, &["10", "11", "12", "13"]),
    (Setting::Teams, &["pairs"]),
    (Setting::Spinner, &["off"]),
    (Setting::Ends, &["off"]),
    (Setting::OpeningPass, &["0"]),
    (Setting::AllPass, &["0"]),
    (Setting::Finish, &["exact"]),
    (Setting::HandValue, &["chip-out"]),
    (Setting::Reset, &["off"]),
    (Setting::Out, &["both"]),
];

/// Any value of every setting. Three times in four, a setting that has low-scoring values takes one.
fn low_scoring_table(rng: &mut ChaCha8Rng) -> Result<Rules, RulesError> {
    let mut options = Vec::new();
    for &setting in Setting::ALL {
        let low_scoring = LOW_SCORING.iter().find(|(listed, _)| *listed == setting);
        let value = match low_scoring.filter(|_| !rng.next_u32().is_multiple_of(4)) {
            Some((_, values)) => pick(rng, values).to_owned(),
            None => any_value(setting, rng),
        };
        options.push((setting.id(), value));
    }
    let options = options.iter().map(|(id, value)| (*id, value.as_str()));
    Rules::new(Style::Block, pick(rng, &[2, 3, 4, 4]), options)
}

/// Where the match stands after one hand of random play.
fn after_a_hand(rules: Rules, standing: Standing, rng: &mut ChaCha8Rng) -> Standing {
    let mut tiles: Vec<Tile> = rules.set().tiles().iter().collect();
    tiles.sort_by_cached_key(|_| rng.next_u32());
    let size = usize::from(rules.tiles());
    let (dealt, stock) = tiles.split_at(size * rules.seat_count());
    let hands = dealt
        .chunks(size)
        .map(|hand| hand.iter().copied().collect());
    let deal = Deal::new(&hands.collect::<Vec<TileSet>>(), stock).unwrap();
    let deal = deal.with_leader(standing.next_leader().or(Some(P1)));
    let mut round = Round::new(rules, &deal, standing).unwrap();
    while round.ending().is_none() {
        let action = pick(rng, &Vec::from_iter(round.legal_actions()));
        round.apply(round.turn(), action).unwrap();
    }
    *round.standing()
}

/// A point short of the target is the hardest score to move from: the least award is all that fits.
#[test]
fn r40_at_any_table_a_long_match_that_is_level_soon_ends() {
    let mut tables = 0;
    for seed in 0..6000 {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let Ok(rules) = low_scoring_table(&mut rng) else {
            continue;
        };
        tables += 1;
        let level = vec![rules.target() - 1; rules.side_count()];
        let mut standing = Standing::new(&rules, &level).at_hand(500);
        let ends = (0..MOST_LEVEL_HANDS).any(|_| {
            standing = after_a_hand(rules, standing, &mut rng);
            standing.winner().is_some()
        });
        assert!(ends, "seed {seed}: {rules:?}");
    }
    assert!(tables > 500, "{tables}");
}

fn double_nine(options: &str) -> Result<Rules, RulesError> {
    let options = options
        .split_whitespace()
        .flat_map(|option| option.split_once('='));
    let options = [("set", "double-nine")].into_iter().chain(options);
    Rules::new(Style::FivesAndThrees, 4, options)
}

#[test]
fn r23_a_table_at_which_hardly_any_hand_scores_is_refused_and_its_neighbours_are_not() {
    let refusal = |options| double_nine(options).unwrap_err().to_string();
    assert_eq!(
        refusal("tiles=13 stock=draw ends=off tie-stake=double target=1"),
        "with this `tie-stake` and this `finish`, so few hands of double-nine score that the match \
        might never end"
    );
    assert!(refusal("ends=fives tie-stake=rising").contains("`tie-stake` and this `finish`"));
    assert!(refusal("ends=off tiles=11").contains("`tiles` and this `out`"));
    for options in [
        "tiles=13 tie-stake=double",
        "ends=off tie-stake=double set=double-six",
        "ends=off tie-stake=double finish=hand-end",
        "ends=off tiles=10",
        "ends=off tiles=13 out=first",
        "ends=off tiles=13 teams=alone",
    ] {
        assert!(double_nine(options).is_ok(), "{options}");
    }
}

#[test]
fn r23_a_stored_match_that_might_never_end_still_opens() {
    let by_options = r#"{"format":1,"style":"fives-and-threes","hands":[],"options":{"target":1,
        "set":"double-nine","tiles":13,"stock":"draw","ends":"off","tie-stake":"double"}}"#;
    let mut game = Match::new(Record::from_json(by_options).unwrap().rules, secret(1));
    while game.results().len() < 510 {
        game.play(game.round().legal_actions().next().unwrap())
            .unwrap();
    }
    assert_eq!((game.scores(), game.winner()), (&[0, 0][..], None));

    let state = serde_json::to_string(&game).unwrap();
    assert_eq!(from_json::<Match>(&state).unwrap(), game);
    let (_, mut record) = game.stop();
    let json = serde_json::to_string(&record).unwrap();
    assert_eq!(Record::from_json(&json).as_ref(), Ok(&record));
    // So many hands are too long for a link.
    record.hands.truncate(3);
    assert_eq!(Record::from_link(&record.to_link()), Ok(record));
}
