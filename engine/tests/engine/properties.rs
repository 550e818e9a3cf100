//! What holds at every move of every match, in all styles under random house rules.

use dominoes_engine::*;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use crate::table::*;

const MOST_HANDS: u32 = 1000;

pub fn pick<T: Copy>(rng: &mut ChaCha8Rng, from: &[T]) -> T {
    from[rng.next_u32() as usize % from.len()]
}

/// One of the usual values or, one time in four, any in its range.
pub fn any_value(setting: Setting, rng: &mut ChaCha8Rng) -> String {
    match setting.range().filter(|_| rng.next_u32().is_multiple_of(4)) {
        Some(range) => pick(rng, &Vec::from_iter(range)).to_string(),
        None => pick(rng, setting.values()).to_owned(),
    }
}

/// The first seeds give each style as it is; later ones change about a third of its settings.
pub fn random_rules(seed: u32, rng: &mut ChaCha8Rng) -> Rules {
    let style = Style::ALL[seed as usize % Style::ALL.len()];
    if (seed as usize) < Style::ALL.len() {
        return style.into();
    }
    loop {
        let mut options = Vec::new();
        for setting in Setting::ALL {
            if rng.next_u32().is_multiple_of(3) {
                options.push((setting.id(), any_value(*setting, rng)));
            }
        }
        let options = options.iter().map(|(id, value)| (*id, value.as_str()));
        if let Ok(rules) = Rules::new(style, pick(rng, &[2, 3, 4]), options) {
            return rules;
        }
    }
}

/// Plays random matches to their ends, calling `check` before each move and after the last.
fn at_every_move(matches: u32, mut check: impl FnMut(&Match, &str)) {
    for seed in 0..matches {
        let mut rng = ChaCha8Rng::seed_from_u64(seed.into());
        let mut game = Match::new(random_rules(seed, &mut rng), secret(seed));
        loop {
            check(&game, &format!("seed {seed}, version {}", game.version()));
            let Some(seat) = game.turn() else { break };
            game.apply(seat, pick(&mut rng, &game.legal_actions(seat)))
                .unwrap();
            assert!(
                game.round().number() < MOST_HANDS,
                "seed {seed} does not end"
            );
        }
    }
}

/// Keeps the stake and the score from the results alone, as a person with a pencil would.
fn check_hand_after_hand(game: &Match, context: &str) {
    let rules = game.rules();
    let mut scores = vec![0; rules.side_count()];
    let mut ties = 0;
    let mut is_play_off = false;
    for result in game.results() {
        let by_ties = match &*rules.value(Setting::TieStake) {
            "double" => 1 + ties.min(1),
            "rising" => 1 + ties,
            _ => 1,
        };
        if let Some(award) = result.award {
            assert_eq!(
                award.stake,
                by_ties.max(1 + u32::from(is_play_off)),
                "{context}"
            );
            is_play_off = false;
        }
        ties = if result.winner_id.is_some() {
            0
        } else {
            ties + 1
        };
        (0..scores.len()).for_each(|side| scores[side] += result.gains[side]);
        let winners = result.winner_id.map(|seat| rules.side_of(seat).index());
        match &*rules.value(Setting::Reset) {
            _ if result.outcome == Outcome::Target => {}
            reset @ ("all-scored" | "one-all") if scores.iter().all(|&score| score > 0) => {
                is_play_off |= reset == "one-all" && scores.iter().all(|&score| score == 1);
                scores.fill(0);
            }
            "losers" if winners.is_some() => {
                (0..scores.len())
                    .filter(|&side| Some(side) != winners)
                    .for_each(|side| scores[side] = 0);
            }
            _ => {}
        }
        assert_eq!(result.scores, scores, "{context}");
    }
}

#[test]
fn a_view_gives_the_standing_that_its_hand_was_dealt_at() {
    at_every_move(150, |game, context| {
        let view = game.view(SeatSet::NONE);
        if view.hand_log().is_empty() {
            let mut standings = [
                view.standing_at(view.deals.last().unwrap()),
                *game.round().standing(),
            ];
            // One more tie shows whether they agree on the run so far.
            standings
                .iter_mut()
                .for_each(|standing| standing.end_hand(game.rules(), P1, None));
            assert_eq!(standings[0], standings[1], "{context}");
        }
    });
}

#[test]
fn every_match_ends_with_one_side_on_top_and_a_record_that_verifies() {
    let mut ended = 0;
    at_every_move(700, |game, context| {
        let Some(winner) = game.winner() else { return };
        ended += 1;
        let top = game.scores()[winner.index()];
        let is_long = !game.rules().counts_pips() && game.results().len() >= 500;
        assert!(top >= game.rules().target() || is_long, "{context}");
        assert!(
            top <= game.rules().target() || game.rules().finish() != Finish::Exact,
            "{context}"
        );
        assert_eq!(
            game.scores().iter().filter(|&&score| score >= top).count(),
            1,
            "{context}"
        );
        let in_play: u32 = game.log().map(LogEntry::points).sum();
        let awards = game.results().iter().filter_map(|result| result.award);
        let awarded: u32 = awards.map(|award| award.total).sum();
        let wiped = game.results().iter().filter_map(|result| {
            Some(
                result.before_reset.as_ref()?.iter().sum::<u32>()
                    - result.scores.iter().sum::<u32>(),
            )
        });
        let kept: u32 = game.scores().iter().sum();
        assert_eq!(in_play + awarded, kept + wiped.sum::<u32>(), "{context}");
        check_hand_after_hand(game, context);

        let record = game.record().unwrap();
        let read = Record::from_json(&serde_json::to_string(&record).unwrap()).unwrap();
        assert_eq!(
            (&read, read.verify()),
            (&record, Ok(game.commitment())),
            "{context}"
        );
        assert_eq!(
            Record::from_link(&record.to_link()).as_ref(),
            Ok(&record),
            "{context}"
        );
        assert_eq!(
            read.replay().unwrap().results(),
            game.results(),
            "{context}"
        );
        assert!(
            read.moves().eq(game.log().map(|entry| entry.action)),
            "{context}"
        );
    });
    assert_eq!(ended, 700);
}

#[test]
fn every_tile_is_in_exactly_one_place() {
    at_every_move(150, |game, context| {
        let mut all: Vec<Tile> = game.view(SeatSet::NONE).line.tiles().collect();
        all.extend(
            game.rules()
                .seats()
                .flat_map(|seat| game.round().hand(seat)),
        );
        all.extend(game.round().stock());
        all.sort();
        assert!(all.into_iter().eq(game.rules().set().tiles()), "{context}");
    });
}

#[test]
fn joins_match_and_the_ends_are_the_tips() {
    at_every_move(150, |game, context| {
        let line = game.view(SeatSet::NONE).line;
        let Some(lead) = line.lead else { return };
        for arm in Arm::ALL {
            let mut number = match arm {
                Arm::Left => Some(lead.outer),
                Arm::Right => Some(lead.tile.other_half(lead.outer)),
                Arm::Up | Arm::Down => line.spinner.map(Tile::high),
            };
            for laid in line.arm(arm) {
                assert_eq!(
                    Tile::new(number.unwrap(), laid.outer),
                    Some(laid.tile),
                    "{context}"
                );
                number = Some(laid.outer);
            }
            let open = game.round().ends().number(arm);
            assert!(
                open == number || open.is_none() && line.arm(arm).is_empty(),
                "{context}"
            );
        }
    });
}

#[test]
fn an_action_applies_exactly_when_listed_and_a_refusal_changes_nothing() {
    let arms = || Arm::ALL.map(Some).into_iter().chain([None]);
    let plays = Set::DoubleNine
        .tiles()
        .iter()
        .flat_map(|tile| arms().map(move |arm| Action::Play { tile, arm }));
    let actions: Vec<Action> = plays
        .chain([Action::Draw, Action::Pass, Action::HandOver])
        .collect();
    at_every_move(42, |game, context| {
        let mut refusing = game.clone();
        for seat in Seat::ALL {
            let legal = game.legal_actions(seat);
            assert_eq!(game.view(seat).legal_actions, legal, "{context}");
            for &action in &actions {
                if legal.contains(&action) {
                    assert_eq!(game.clone().apply(seat, action), Ok(()), "{context}");
                } else {
                    assert!(refusing.apply(seat, action).is_err(), "{context}: {action}");
                }
            }
        }
        assert_eq!(&refusing, game, "{context}");
        assert_eq!(
            game.round().legal_actions().len() == 0,
            game.turn().is_none(),
            "{context}"
        );
    });
}

#[test]
fn saving_and_loading_at_any_move_changes_nothing() {
    let mut four_arms = 0;
    at_every_move(35, |game, context| {
        let loaded: Match = from_json(&serde_json::to_string(game).unwrap()).unwrap();
        assert_eq!(&loaded, game, "{context}");
        let view = game.view(P1);
        assert_eq!(
            View::from_json(&serde_json::to_string(&loaded.view(P1)).unwrap()).as_ref(),
            Ok(&view),
            "{context}"
        );
        four_arms += usize::from(Arm::ALL.iter().all(|&arm| !view.line.arm(arm).is_empty()));
    });
    assert!(four_arms > 0, "no spinner had all four arms");
}
