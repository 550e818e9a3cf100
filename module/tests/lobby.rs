//! What a host needs before a match, and what its page reads back.

use dominoes_module::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;

fn reads_back<T: Serialize + DeserializeOwned + PartialEq + std::fmt::Debug>(value: T) {
    let text = serde_json::to_string(&value).unwrap();
    assert_eq!(serde_json::from_str::<T>(&text).unwrap(), value);
}

#[test]
fn a_lobby_is_checked_just_as_its_start_would_be() {
    let game: &dyn JsonModule = &Json(Dominoes);
    let mut refused = 0;
    for seats in 0..=5 {
        for (id, value) in [("style", "cuban"), ("tiles", "10"), ("styel", "cuban")] {
            let table = NewGame::new("table", vec!["A"; seats], [1; 32]).option(id, value);
            let checked = game.check_table(seats, &table.options);
            assert_eq!(checked, game.create_game(&table).map(drop));
            refused += usize::from(checked.is_err());
        }
    }
    assert_eq!(refused, 16);
}

#[test]
fn a_catalog_alone_checks_each_option() {
    let mut catalog = Dominoes.catalog();
    let switch = TableOption::new("quiet", "Quiet", OptionKind::Boolean { default: false });
    catalog.table_options.push(switch);
    let check = |options| catalog.check_table(2, &serde_json::from_value(options).unwrap());
    assert_eq!(check(json!({ "quiet": true, "style": "cuban" })), Ok(()));
    for wrong in [
        json!({ "quiet": "on" }),
        json!({ "style": "x" }),
        json!({ "x": true }),
    ] {
        assert_eq!(check(wrong).unwrap_err().code, "INVALID_TABLE_OPTION");
    }
}

#[test]
fn a_catalog_checks_a_lobbys_bots() {
    let check = |id: &str, level: &str| {
        let bots = BotSeats::from([(id.into(), level.into())]);
        Dominoes
            .catalog()
            .check_bots(2, &bots)
            .map_err(|error| error.code)
    };
    assert_eq!(check("p2", "hard"), Ok(()));
    assert_eq!(check("p3", "hard"), Err("PLAYER_NOT_FOUND"));
    assert_eq!(check("p2", "harder"), Err("INVALID_DIFFICULTY"));
}

#[test]
fn all_that_a_host_stores_or_sends_reads_back() {
    let table = NewGame::new("table", ["A", "B"], [1; 32]);
    let mut game: Match = Dominoes.create_game(&table).unwrap();
    reads_back(Dominoes.reveal(&game).unwrap_err());
    let bots = BotSeats::from(["p1", "p2"].map(|id| (id.into(), "easy".into())));
    reads_back(Dominoes.bot_request(&game, &bots, 1).unwrap());
    while Dominoes.bot_step(&mut game, &bots, 1).unwrap() {}
    reads_back(Dominoes.catalog());
    reads_back(Dominoes.summarize(&game));
    reads_back(Dominoes.moves_of(&game));
    reads_back::<View>(Dominoes.view_for(&game, &["p1"]));
    reads_back(Dominoes.reveal(&game).unwrap());
    reads_back(MoveRecord::new(1, "pass", "p1"));
}
