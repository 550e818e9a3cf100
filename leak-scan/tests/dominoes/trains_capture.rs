//! Captures of Mexican Train and Chicken Foot.

use dominoes_engine::{Tile, trains::TrainGames};
use dominoes_leak_scan::{Capture, Verdict, Viewer, dominoes::history};
use dominoes_module::{Dominoes, GameModule, Json, JsonModule, trains::Trains};
use serde_json::{Value, json};

use crate::command::{file, leak_scan};
use crate::frames::{state, update, with};
use crate::hosted::{Hosted, SEATS, lines};

/// A short match of six, the check of its first seat, and that seat's views.
fn table() -> (Hosted<TrainGames>, Capture, Vec<Value>) {
    let options = [("rounds", "1"), ("tiles", "4"), ("opening", "chain")];
    let hosted = Hosted::trains("mexican-train", 6, &options, 1);
    let views = hosted.views(Viewer::of([0]));
    (hosted, Capture::new(Viewer::of([0])), views)
}

/// The first tile that is `wanted`, among p1's at the deal or else among those hidden from p1.
fn tile(hosted: &Hosted<TrainGames>, is_own: bool, wanted: impl Fn(&Tile) -> bool) -> Tile {
    let (deal, set) = (hosted.record.hands[0].deal, hosted.record.rules.set());
    let own = deal.hands()[0];
    let tiles = if is_own { own } else { set.tiles() - own };
    let mut tiles = tiles.iter().filter(|tile| !tile.is_double());
    tiles.find(wanted).unwrap()
}

#[test]
fn nothing_hidden_is_in_the_modules_json() {
    let module = Json(Trains);
    let attempts = [
        r#"{"type":"stop"}"#,
        r#"{"type":"play","tile":"12-5","on":"p2"}"#,
        r#"{"type":"play","tile":"4-2","on":"9-4"}"#,
    ];
    for (style, seats) in [("mexican-train", 8), ("chicken-foot", 2)] {
        let hosted = Hosted::trains(style, seats, &[("engine", "dealt")], 2);
        let (viewer, player) = (Viewer::of([seats - 1]), SEATS[seats - 1]);
        let steps = hosted.states.iter().zip(hosted.views(viewer));
        let frames = steps.flat_map(|(state, view)| {
            let rest = json!({
                "version": module.version_of(state).unwrap(),
                "moves": module.moves_of(state).unwrap(),
                "summary": module.summarize(state).unwrap(),
                "errors": attempts.map(|action| module.apply_action(state, player, action).err()),
            });
            [rest, view]
        });
        let mut capture = Capture::new(viewer);
        let own_keys = ["version", "moves", "summary", "errors"];
        capture.host_keys = own_keys.map(String::from).into();
        let report = hosted.check(&capture, &Vec::from_iter(frames));
        assert_eq!(report.verdict, Verdict::Clean, "{style}\n{report}");
    }
}

#[test]
fn a_two_digit_tile_is_found_in_any_spelling_unless_it_is_the_viewers_own() {
    const WORDS: &str = "zero one two three four five six seven eight nine ten eleven twelve";
    let word = |half: u8| WORDS.split(' ').nth(half.into()).unwrap();
    let (hosted, mut capture, views) = table();
    capture.host_keys.push("note".into());
    for (is_own, expected) in [(true, 0), (false, 1)] {
        let tile = tile(&hosted, is_own, |tile| tile.high() >= 10);
        let (a, b) = (tile.high(), tile.low());
        for spelling in [
            json!(format!("{a}-{b}@p2")),
            json!(format!("{b}|{a}@m")),
            json!(format!("0-0@{a}-{b}")),
            json!(format!("{a}–{b}@0-0")),
            json!(format!("tile_{b}_{a}")),
            json!(format!("the {} {}", word(a), word(b))),
            json!({ "type": "play", "tile": [b, a], "on": "p8" }),
            json!({ "tile": { "id": 77, "high": a, "low": b } }),
        ] {
            let frames = [views[0].clone(), json!({ "note": spelling })];
            let found = hosted.check(&capture, &frames).findings;
            assert_eq!(found.len(), expected, "{spelling}");
            let names_it = |detail: &str| detail.contains(&format!("names {tile},"));
            assert!(found.iter().all(|finding| names_it(&finding.detail)));
        }
    }
}

#[test]
fn a_time_is_no_tile_and_ten_is_a_number_in_every_language() {
    let (hosted, mut capture, views) = table();
    capture.host_keys.push("note".into());
    assert_eq!(tile(&hosted, false, |it| it.low() == 10).high(), 11);
    for (note, leaks) in [
        ("10:11", 1),
        ("once-diez", 1),
        ("dix onze", 1),
        ("at 10:11:45", 0),
        ("2026-10-11T09:10:11Z", 0),
    ] {
        let frames = [views[0].clone(), json!({ "note": note })];
        let report = hosted.check(&capture, &frames);
        assert_eq!(report.findings.len(), leaks, "{note}");
    }
}

#[test]
fn five_scores_are_not_the_bytes_of_a_tiles_name() {
    let (hosted, mut capture, views) = table();
    capture.host_keys.push("note".into());
    let name = tile(&hosted, false, |tile| tile.low() == 10).to_string();
    let bytes = name.as_bytes();
    for (note, leaks) in [(json!({ "scores": bytes }), 0), (json!(bytes), 1)] {
        let frames = [views[0].clone(), json!({ "note": note })];
        let report = hosted.check(&capture, &frames);
        assert_eq!(report.findings.len(), leaks, "{note}");
    }
}

#[test]
fn the_hosts_frames_are_known_at_a_table_of_six() {
    let (hosted, capture, views) = table();
    let whole = |view| update(view, "K7XQ3M");
    let change = |view| json!({"changes": {"view": [whole(view)["update"]["view"]]}});
    let changes = views[1..].iter().map(change);
    let changes = Vec::from_iter([whole(&views[0])].into_iter().chain(changes));
    assert_eq!(hosted.check(&capture, &changes).verdict, Verdict::Clean);
    let hidden = tile(&hosted, false, |tile| tile.high() == 12);
    let leak = json!({"changes": {"view": {"players": {"5": {"hand": [[hidden]]}}}}});
    let leaky = with(&changes, leak);
    assert_eq!(hosted.check(&capture, &leaky).verdict, Verdict::Leak);

    let pushed = |game_type: &str| {
        let frames = views.iter().map(state).map(|mut frame| {
            frame["gameType"] = game_type.into();
            frame["colors"]["p6"] = Trains.catalog().colors[5].clone().into();
            frame
        });
        let catalog = json!({"games": [Dominoes.catalog(), Trains.catalog()]});
        hosted.check(&capture, &with(&Vec::from_iter(frames), catalog))
    };
    let report = pushed("trains");
    assert_eq!(report.verdict, Verdict::Clean, "{report}");
    assert_eq!(pushed("dominoes").verdict, Verdict::Inconclusive);
}

#[test]
fn a_rivals_pips_or_the_upper_word_of_its_mask_is_a_leak() {
    let (hosted, capture, mut views) = table();
    let round = *history(&hosted.record).unwrap()[0].game().round();
    let mut others = hosted.record.rules.seats().skip(1);
    let seat = others
        .find(|&seat| round.hand(seat).bits() >> 64 > 0)
        .unwrap();
    for number in [round.score_of(seat), (round.hand(seat).bits() >> 64) as u32] {
        views[0]["players"][seat.index()]["extra"] = json!(number);
        assert_eq!(hosted.check(&capture, &views).verdict, Verdict::Leak);
    }
}

#[test]
fn the_command_reads_a_train_games_reveal_and_a_har_file() {
    let (hosted, _, views) = table();
    let reveal = Json(Trains).reveal(hosted.states.last().unwrap());
    let reveal = file("trains-reveal.json", &reveal.unwrap());
    let frames = (0..).zip(&views).map(|(time, view)| {
        json!({"type": "receive", "time": time, "opcode": 1, "data": view.to_string()})
    });
    let socket = json!({"startedDateTime": "2026-03-01T06:00:00.000Z", "time": 0,
        "response": {"status": 101, "content": {}}, "_webSocketMessages": Vec::from_iter(frames)});
    let har = json!({"log": {"entries": [socket]}});
    for (name, text) in [
        ("trains.har", har.to_string()),
        ("trains.jsonl", lines(&views)),
    ] {
        let capture = file(name, &text);
        let run = |viewer| leak_scan(&["capture", &reveal, &capture, "--viewer", viewer]);
        let (status, out, err) = run("p1");
        assert_eq!(status, 0, "{out}{err}");
        assert_eq!(run("p6").0, 1);
    }
}
