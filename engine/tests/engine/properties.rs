//! What holds at every move of every match, in all styles under random house rules.

use dominoes_engine::*;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use crate::table::*;

const MOST_MOVES: u32 = 5000;

fn pick<T: Copy>(rng: &mut ChaCha8Rng, from: &[T]) -> T {
    from[rng.next_u32() as usize % from.len()]
}

/// The first seeds give each style as it is; later ones change about a third of its settings.
fn random_rules(seed: u32, rng: &mut ChaCha8Rng) -> Rules {
    let style = Style::ALL[seed as usize % Style::ALL.len()];
    if (seed as usize) < Style::ALL.len() {
        return style.into();
    }
    loop {
        let mut options = Vec::new();
        for setting in Setting::ALL {
            if rng.next_u32().is_multiple_of(3) {
                options.push((setting.id(), pick(rng, setting.values())));
            }
        }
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
            assert!(game.version() < MOST_MOVES, "seed {seed} does not end");
        }
    }
}

#[test]
fn every_match_ends_with_one_side_on_top_and_a_record_that_verifies() {
    let mut ended = 0;
    at_every_move(700, |game, at| {
        let Some(winner) = game.winner() else { return };
        ended += 1;
        let top = game.scores()[winner.index()];
        assert!(top >= game.rules().target(), "{at}");
        assert_eq!(
            game.scores().iter().filter(|&&score| score >= top).count(),
            1,
            "{at}"
        );
        let in_play: u32 = game.log().map(LogEntry::points).sum();
        let awards = game.results().iter().filter_map(|result| result.award);
        let awarded: u32 = awards.map(|award| award.total).sum();
        assert_eq!(in_play + awarded, game.scores().iter().sum::<u32>(), "{at}");

        let record = game.record().unwrap();
        let read = Record::from_json(&serde_json::to_string(&record).unwrap()).unwrap();
        assert_eq!(
            (&read, read.verify()),
            (&record, Ok(game.commitment())),
            "{at}"
        );
        assert_eq!(read.replay().unwrap().results(), game.results(), "{at}");
        assert!(
            read.moves().eq(game.log().map(|entry| entry.action)),
            "{at}"
        );
    });
    assert_eq!(ended, 700);
}

#[test]
fn every_tile_is_in_exactly_one_place() {
    at_every_move(150, |game, at| {
        let mut all: Vec<Tile> = game.view(SeatSet::NONE).line.tiles().collect();
        all.extend(
            game.rules()
                .seats()
                .flat_map(|seat| game.round().hand(seat)),
        );
        all.extend(game.round().stock());
        all.sort();
        assert!(all.into_iter().eq(game.rules().set().tiles()), "{at}");
    });
}

#[test]
fn joins_match_and_the_ends_are_the_tips() {
    at_every_move(150, |game, at| {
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
                    "{at}"
                );
                number = Some(laid.outer);
            }
            let open = game.round().ends().number(arm);
            assert!(
                open == number || open.is_none() && line.arm(arm).is_empty(),
                "{at}"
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
    let actions: Vec<Action> = plays.chain([Action::Draw, Action::Pass]).collect();
    at_every_move(42, |game, at| {
        let mut refusing = game.clone();
        for seat in Seat::ALL {
            let legal = game.legal_actions(seat);
            assert_eq!(game.view(seat).legal_actions, legal, "{at}");
            for &action in &actions {
                if legal.contains(&action) {
                    assert_eq!(game.clone().apply(seat, action), Ok(()), "{at}");
                } else {
                    assert!(refusing.apply(seat, action).is_err(), "{at}: {action}");
                }
            }
        }
        assert_eq!(&refusing, game, "{at}");
        assert_eq!(
            game.round().legal_actions().len() == 0,
            game.turn().is_none(),
            "{at}"
        );
    });
}

#[test]
fn saving_and_loading_at_any_move_changes_nothing() {
    let mut four_arms = 0;
    at_every_move(35, |game, at| {
        let loaded: Match = from_json(&serde_json::to_string(game).unwrap()).unwrap();
        assert_eq!(&loaded, game, "{at}");
        let view = game.view(P1);
        assert_eq!(
            View::from_json(&serde_json::to_string(&loaded.view(P1)).unwrap()).as_ref(),
            Ok(&view),
            "{at}"
        );
        four_arms += usize::from(Arm::ALL.iter().all(|&arm| !view.line.arm(arm).is_empty()));
    });
    assert!(four_arms > 0, "no spinner had all four arms");
}
