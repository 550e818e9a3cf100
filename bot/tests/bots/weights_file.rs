//! Master's weights file: every format that was released still opens, and a bad file says what is wrong.

use dominoes_bot::{Level, Master, WeightsError};
use dominoes_engine::{Action, Style};

use crate::support::{positions, view_on_turn};

const SHIPPED: &[u8] = include_bytes!("../../src/master/weights.bin");
/// These two hold the same numbers.
const FORMAT_1: &[u8] = include_bytes!("../fixtures/weights-1.bin");
const FORMAT_2: &[u8] = include_bytes!("../fixtures/weights-2.bin");
const MAGIC: &[u8] = b"dominoes-master\n";

/// Master's moves in a few positions of each family that it has a model for.
fn moves(master: Master) -> Vec<Action> {
    let master = master.work(300);
    let styles = [
        Style::Dominican,
        Style::Venezuelan,
        Style::Cuban,
        Style::Jamaican,
    ];
    assert!(styles.iter().all(|&style| master.knows(&style.into())));
    let games = styles.map(|style| positions(style.into(), Level::Easy, 2).take(40));
    let views = games.into_iter().flatten().map(|game| view_on_turn(&game));
    views.map(|view| master.decide(&view, 1).unwrap()).collect()
}

fn error(file: &[u8]) -> WeightsError {
    Master::from_weights(file).unwrap_err()
}

/// A file in format 2 whose models have these names, and no weights.
fn with_empty_models(names: &[&str]) -> Vec<u8> {
    let mut file = [MAGIC, &[2, names.len() as u8]].concat();
    for name in names {
        file.extend([&[name.len() as u8], name.as_bytes(), &[0]].concat());
    }
    file
}

#[test]
fn fetched_weights_play_as_those_that_are_built_in() {
    assert!(SHIPPED.len() <= 1_000_000);
    let fetched = Master::from_weights(SHIPPED).unwrap();
    assert_eq!(moves(fetched), moves(Master::default()));
}

#[test]
fn a_file_with_no_header_plays_as_the_same_weights_with_one() {
    let [old, new] = [FORMAT_1, FORMAT_2].map(|file| Master::from_weights(file).unwrap());
    assert_eq!(moves(old), moves(new));
}

#[test]
fn another_kind_of_file_or_a_later_format_is_refused() {
    assert_eq!(error(b""), WeightsError::NotWeights);
    assert_eq!(error(b"<!doctype html>"), WeightsError::NotWeights);
    assert_eq!(
        error(&[MAGIC, &[3]].concat()),
        WeightsError::UnknownFormat(3)
    );
}

#[test]
fn a_file_that_is_cut_short_or_too_long_is_refused() {
    for file in [FORMAT_1, FORMAT_2] {
        for length in (1..40).chain([file.len() / 3, file.len() - 1]) {
            assert_eq!(error(&file[..length]), WeightsError::Truncated, "{length}");
        }
    }
    assert_eq!(error(&[FORMAT_2, &[0]].concat()), WeightsError::Damaged);
    assert!(Master::from_weights(&[FORMAT_1, &[0]].concat()).is_err());
}

#[test]
fn the_error_names_a_model_that_is_missing_unknown_or_of_the_wrong_size() {
    let message = |names| error(&with_empty_models(names)).to_string();
    assert_eq!(
        message(&["pairs", "bonus-pairs", "nine-pairs"]),
        "the weights file has no model for marks-pairs"
    );
    assert_eq!(
        message(&["chess"]),
        "the weights file has a model for \"chess\", which is not a family of rules"
    );
    assert_eq!(
        message(&["pairs", "bonus-pairs", "nine-pairs", "marks-pairs"]),
        "the weights file's model for pairs has the wrong size"
    );
    let three_models = &FORMAT_1[..FORMAT_1.len() / 4 * 3];
    assert_eq!(
        error(three_models),
        WeightsError::MissingModel("nine-pairs")
    );
}
