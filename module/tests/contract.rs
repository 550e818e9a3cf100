//! The module as a host uses it: through JSON, as a trait object. The snapshots are the wire format.

use dominoes_engine::{Setting, Style, View};
use dominoes_module::*;
use insta::{assert_json_snapshot, assert_snapshot};
use serde_json::{Value, json};

const GAME: &dyn JsonModule = &Json(Dominoes);

fn table(seats: usize) -> NewGame {
    let names = ["South", "East", "North", "West"]
        .into_iter()
        .cycle()
        .take(seats);
    NewGame::new(
        "table-1",
        names,
        Secret::new(std::array::from_fn(|index| index as u8)),
    )
}

fn view(state: &str, viewer: &[&str]) -> Value {
    serde_json::from_str(&GAME.view_for(state, viewer).unwrap()).unwrap()
}

fn active(state: &str) -> Option<String> {
    GAME.summarize(state).unwrap().active_player_id
}

/// Plays the first legal action until `stop`, or the end of the match.
fn play_until(mut state: String, stop: impl Fn(&Value) -> bool) -> String {
    while let Some(player) = active(&state) {
        let view = view(&state, &[&player]);
        if stop(&view) {
            break;
        }
        state = GAME
            .apply_action(&state, &player, &view["legalActions"][0].to_string())
            .unwrap();
    }
    state
}

fn start(new_game: &NewGame) -> String {
    GAME.create_game(new_game).unwrap()
}

#[test]
fn views_are_pinned() {
    let opening = start(&table(4));
    assert_json_snapshot!("opening_for_the_leader", view(&opening, &["p3"]));
    let second_hand = play_until(opening, |view| view["handNumber"] == 1);
    assert_snapshot!(
        "second_hand_for_a_spectator",
        GAME.view_for(&second_hand, &[]).unwrap()
    );
    assert_json_snapshot!("summary", GAME.summarize(&second_hand).unwrap());
    assert_json_snapshot!("first_moves", GAME.moves_of(&second_hand).unwrap()[..5]);
}

#[test]
fn the_catalog_is_pinned_and_every_option_has_words() {
    let catalog = GAME.catalog();
    let options: Vec<String> = catalog
        .table_options
        .iter()
        .map(|option| json!(option).to_string())
        .collect();
    assert_snapshot!("table_options", options.join("\n"));
    assert_eq!(
        (
            catalog.min_players,
            catalog.max_players,
            catalog.colors.len()
        ),
        (2, 4, 4)
    );
    assert_eq!(
        catalog.bot_difficulties,
        ["easy", "normal", "hard", "master"]
    );
    assert_eq!(catalog.table_options.len(), 1 + Setting::ALL.len());
    assert!(
        catalog.table_options.len() <= 32,
        "the Game Hub takes no more"
    );
    for option in &catalog.table_options {
        assert_ne!(option.label, option.id);
        let OptionKind::Choice { choices, .. } = &option.kind else {
            panic!("{option:?}")
        };
        assert!(
            choices
                .iter()
                .all(|choice| choice.label != choice.value || choice.value.parse::<u32>().is_ok())
        );
    }
}

#[cfg(feature = "schema")]
#[test]
fn schemas_are_pinned() {
    for (name, schema) in schemas() {
        assert_json_snapshot!(format!("schema_{name}"), schema);
    }
}

#[test]
fn errors_are_pinned() {
    let create = |new_game: NewGame| GAME.create_game(&new_game);
    let opening = start(&table(4));
    let act = |state: &str, player, action: &str| GAME.apply_action(state, player, action);
    let play =
        |tile, arm: Option<&str>| json!({"type": "play", "tile": tile, "arm": arm}).to_string();
    let led = act(&opening, "p3", &play("6-6", None)).unwrap();
    let ended = play_until(opening.clone(), |_| false);
    let unknown_level = BotSeats::from([("p3".into(), "psychic".into())]);
    let errors = [
        create(table(1)),
        create(table(3).option("style", "cuban")),
        create(table(4).option("style", "mexican-train")),
        create(table(4).option("goal", "100")),
        create(table(4).option("target", "1000")),
        create(table(4).option("spinner", true)),
        create(table(4).option("tiles", "9")),
        create(NewGame::new(
            "",
            ["x".repeat(65), String::new()],
            table(2).secret,
        )),
        act(&opening, "p3", "{}"),
        act(&opening, "p3", &play("6-66", None)),
        act(&opening, "p3", &" ".repeat(MAX_ACTION_BYTES + 1)),
        act(&opening, "p5", r#"{"type":"draw"}"#),
        act(&ended, "p1", r#"{"type":"draw"}"#),
        act(&opening, "p1", r#"{"type":"draw"}"#),
        act(&opening, "p3", r#"{"type":"draw"}"#),
        act(&opening, "p3", r#"{"type":"pass"}"#),
        act(&opening, "p3", &play("0-0", None)),
        act(&opening, "p3", &play("5-5", None)),
        act(&led, "p4", &play("6-1", Some("U"))),
        act(&led, "p4", &play("2-2", Some("L"))),
        GAME.bot_step(&opening, &unknown_level, 0)
            .map(Option::unwrap),
        GAME.reveal(&opening),
        GAME.migrate(&opening, 2),
        GAME.view_for(&opening[..100], &[]),
    ];
    assert_snapshot!(
        errors
            .map(|error| json!(error.unwrap_err()).to_string())
            .join("\n")
    );
}

#[test]
fn junk_is_never_an_action() {
    let nested = "[".repeat(1000);
    let junk = [
        "",
        "null",
        "7",
        "\"draw\"",
        r#"{"type":7}"#,
        r#"{"type":"play"}"#,
        r#"{"type":"\ud800"}"#,
        &nested,
    ];
    for text in junk {
        assert_eq!(
            GAME.parse_action(text).unwrap_err().code,
            "BAD_ACTION",
            "{text}"
        );
    }
    let parsed = GAME.parse_action(r#"{"arm":"L","tile":"3|6","type":"play"}"#);
    assert_eq!(parsed.unwrap(), r#"{"type":"play","tile":"6-3","arm":"L"}"#);
}

#[test]
fn a_key_that_an_action_does_not_take_is_refused_by_name() {
    let opening = start(&table(4));
    for (action, key) in [
        (r#"{"type":"play","tile":"6-6","amr":"L"}"#, "`amr`"),
        (r#"{"type":"play","tiel":"6-6"}"#, "`tiel`"),
        (r#"{"type":"play","tile":"6-6","tile":"5-5"}"#, "`tile`"),
        (r#"{"type":"draw","count":2}"#, "`count`"),
        (r#"{"type":"draw","tile":"6-3"}"#, "`tile`"),
        (r#"{"type":"pass","arm":"L"}"#, "`arm`"),
    ] {
        let error = GAME.apply_action(&opening, "p3", action).unwrap_err();
        assert_eq!(error.code, "BAD_ACTION", "{action}");
        assert!(error.message.contains(key), "{error}");
        assert_eq!(GAME.parse_action(action), Err(error));
    }
}

#[test]
fn a_view_is_read_whatever_a_later_release_adds_to_its_log() {
    let state = play_until(start(&table(2)), |view| view["handNumber"] == 1);
    let read = |view: &Value| View::from_json(&view.to_string()).unwrap();
    let today = view(&state, &["p1"]);
    let mut later = today.clone();
    for entry in later["log"].as_array_mut().unwrap() {
        entry["thoughtMs"] = 900.into();
    }
    assert_eq!(read(&later), read(&today));
    assert_eq!(json!(read(&later)), today);
}

#[test]
fn a_misspelt_bot_is_refused_by_name_whoever_is_on_turn() {
    let opening = start(&table(4));
    for (id, level, code, named) in [
        (
            "p1",
            "hrad",
            "INVALID_DIFFICULTY",
            "`p1` cannot be \"hrad\"",
        ),
        ("P3", "hard", "PLAYER_NOT_FOUND", "\"P3\""),
        ("p5", "hard", "PLAYER_NOT_FOUND", "\"p5\""),
    ] {
        let bots = BotSeats::from([(id.into(), level.into())]);
        let error = GAME.bot_step(&opening, &bots, 0).unwrap_err();
        assert_eq!(error.code, code);
        assert!(error.message.contains(named), "{error}");
    }
}

#[test]
fn a_hub_that_fills_in_every_default_gets_the_style_as_it_is() {
    for &style in Style::ALL {
        let bare = table(style.usual_seats()).option("style", style.id());
        let filled = Setting::ALL.iter().fold(bare.clone(), |table, setting| {
            table.option(setting.id(), "style")
        });
        assert_eq!(start(&filled), start(&bare));
    }
    for seats in 0..=8 {
        assert_eq!(
            GAME.create_game(&table(seats)).is_ok(),
            (2..=4).contains(&seats)
        );
    }
    assert_eq!(
        start(&table(2).option("target", 100)),
        start(&table(2).option("target", "100"))
    );
}

#[test]
fn a_viewer_is_a_set_of_seats_and_no_value_means_everything() {
    let state = start(&table(3));
    let hands = |viewer| {
        let view = view(&state, viewer);
        [0, 1, 2].map(|seat| view["players"][seat]["hand"].is_array())
    };
    assert_eq!(hands(&["p3", "p1", "p1"]), [true, false, true]);
    assert_eq!(
        view(&state, &["*", "", "all", "p4", "P1", "p1,p2"]),
        view(&state, &[])
    );
    assert_eq!(hands(&[]), [false; 3]);
    assert_eq!(GAME.legal_actions(&state, None).unwrap(), "[]");
    assert_ne!(
        GAME.legal_actions(&state, active(&state).as_deref())
            .unwrap(),
        "[]"
    );
}

#[test]
fn bots_play_every_style_one_step_at_a_time_and_only_their_own_seats() {
    for &style in Style::ALL {
        let mut state = start(&table(style.usual_seats()).option("style", style.id()));
        let mut bots: BotSeats = (2..=style.usual_seats())
            .map(|seat| (format!("p{seat}"), "normal".into()))
            .collect();
        for waits_for in [Some("p1"), None] {
            while let Some(next) = GAME.bot_step(&state, &bots, 1).unwrap() {
                assert_eq!(
                    GAME.version_of(&next).unwrap(),
                    GAME.version_of(&state).unwrap() + 1
                );
                state = next;
            }
            assert_eq!(active(&state).as_deref(), waits_for);
            bots.insert("p1".into(), "easy".into());
        }
        let reveal: Reveal = serde_json::from_str(&GAME.reveal(&state).unwrap()).unwrap();
        assert_eq!(reveal.record.verify(), Ok(reveal.proof.commitment));
        assert_eq!(GAME.migrate(&state, GAME.schema_version()), Ok(state));
    }
}

#[test]
fn a_bot_may_be_asked_now_and_answered_later_but_only_once() {
    let game = Json(Dominoes);
    let state = start(&table(4));
    let bots: BotSeats = ["p1", "p2", "p3", "p4"]
        .map(|id| (id.into(), "hard".into()))
        .into();
    let mut open = game.open(&state).unwrap();
    let request = open.bot_request(&bots, 7).unwrap().unwrap();
    assert_eq!(request.view, open.view_for(&[&request.player_id]).unwrap());

    let action = std::thread::scope(|scope| scope.spawn(|| game.think(&request)).join())
        .unwrap()
        .unwrap();
    open.answer_bot(&request, &action).unwrap();
    assert_eq!(open.save().ok(), game.bot_step(&state, &bots, 7).unwrap());
    assert_eq!(
        open.answer_bot(&request, &action).unwrap_err().code,
        "STALE_VERSION"
    );
    assert_eq!(open.version(), 1);
}
