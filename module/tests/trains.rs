//! Mexican Train and Chicken Foot as a host uses them. The snapshots are the wire format.

use dominoes_module::trains::{Trains, View};
use dominoes_module::*;
use insta::{assert_json_snapshot, assert_snapshot};
use serde_json::{Value, json};

const GAME: &dyn JsonModule = &Json(Trains);

fn table(seats: usize) -> NewGame {
    let names = (1..=seats).map(|number| format!("Player {number}"));
    let secret = Secret::new(std::array::from_fn(|index| index as u8));
    NewGame::new("table-1", names, secret)
}

fn bots(seats: usize) -> BotSeats {
    let levels = ["easy", "normal"].into_iter().cycle();
    let seats = (1..=seats).zip(levels);
    seats
        .map(|(seat, level)| (format!("p{seat}"), level.into()))
        .collect()
}

#[test]
fn bots_play_each_game_out_with_two_to_eight_seats_and_the_record_verifies() {
    for (style, seats) in [
        ("mexican-train", 2),
        ("mexican-train", 8),
        ("chicken-foot", 5),
    ] {
        let new_game = table(seats).option("style", style).option("rounds", 2);
        let mut game = Trains.create_game(&new_game).unwrap();
        assert_eq!(Trains.reveal(&game).unwrap_err().code, "GAME_NOT_OVER");
        while Trains.bot_step(&mut game, &bots(seats), 1).unwrap() {}

        let stored = serde_json::to_string(&game).unwrap();
        assert_eq!(Trains.load(&stored).unwrap(), game);
        assert_eq!(
            Trains.reveal(&game).unwrap().record.verify(),
            Ok(game.commitment())
        );
        assert_eq!(Trains.moves_of(&game).len() as u32, game.version());
        let Progress {
            hands_ended,
            scores,
            winners,
            ..
        } = Trains.progress(&game);
        assert_eq!((hands_ended, scores.len()), (2, seats));
        assert_eq!(scores.iter().min(), Some(&scores[winners[0]]));
    }
}

#[test]
fn views_are_pinned() {
    for style in ["mexican-train", "chicken-foot"] {
        let new_game = table(2).option("style", style).option("tiles", 7);
        let mut game = Trains.create_game(&new_game).unwrap();
        for _ in 0..9 {
            let seat = game.turn().unwrap();
            game.apply(seat, game.legal_actions(seat)[0]).unwrap();
        }
        let state = serde_json::to_string(&game).unwrap();
        let view = GAME.view_for(&state, &["p1"]).unwrap();
        assert_eq!(View::from_json(&view), Ok(Trains.view_for(&game, &["p1"])));
        assert_snapshot!(style, view);
    }
}

#[test]
fn a_lobby_that_sends_every_default_starts_either_game_at_any_size() {
    let catalog = Trains.catalog();
    assert_eq!(
        (
            catalog.min_players,
            catalog.max_players,
            catalog.colors.len()
        ),
        (2, 8, 8)
    );
    let defaults = catalog
        .table_options
        .iter()
        .map(|option| (option.id.clone(), json!(option)["default"].clone()));
    let mut options: std::collections::BTreeMap<String, Value> = defaults.collect();
    for style in ["mexican-train", "chicken-foot"] {
        options.insert("style".into(), style.into());
        let fits = |&seats: &usize| GAME.check_table(seats, &options).is_ok();
        assert_eq!(Vec::from_iter((0..10).filter(fits)), [2, 3, 4, 5, 6, 7, 8]);
    }
}

#[test]
fn errors_are_pinned() {
    let create = |new_game: NewGame| GAME.create_game(&new_game);
    let state = create(table(4)).unwrap();
    let player = GAME.summarize(&state).unwrap().active_player_id.unwrap();
    let act = |action: Value| GAME.apply_action(&state, &player, &action.to_string());
    let errors = [
        create(table(9)),
        create(table(4).option("style", "cuban")),
        create(table(4).option("arms", 6)),
        create(table(4).option("target", 100)),
        create(table(8).option("tiles", 12)),
        create(table(4).option("set", "double-nine").option("rounds", 13)),
        GAME.apply_action(&state, "p5", r#"{"type":"draw"}"#),
        act(json!({"type": "stop"})),
        act(json!({"type": "play", "tile": "12-12", "on": "m"})),
        act(json!({"type": "play", "tile": "12-5"})),
        act(json!({"type": "play", "tile": "12-5", "on": "p9"})),
        act(json!({"type": "play", "tile": "12-5", "arm": "L"})),
        Json(Dominoes).view_for(&state, &[]),
    ];
    let lines = errors.map(|result| {
        let error = result.unwrap_err();
        format!("{} {}: {}", error.status, error.code, error.message)
    });
    assert_snapshot!(lines.join("\n"));
}

#[cfg(feature = "schema")]
#[test]
fn the_schemas_of_the_games_own_types_are_pinned() {
    let schemas = trains::schemas();
    for name in ["Action", "View"] {
        assert_json_snapshot!(format!("schema_{name}"), schemas[name]);
    }
}
