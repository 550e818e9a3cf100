//! What the two hosts really send is clean, with no flags.

use dominoes_engine::Style;
use dominoes_leak_scan::{Capture, Verdict, Viewer};
use dominoes_module::{Dominoes, GameModule};
use serde_json::{Value, json};

use crate::frames::{DIGEST, UUID, chat, state, table, update, with};
use crate::hosted::{Hosted, MODULE, parse};

#[track_caller]
fn assert_clean(hosted: &Hosted, capture: &Capture, frames: &[Value]) {
    let report = hosted.check(capture, frames);
    assert_eq!(report.verdict, Verdict::Clean, "{report}");
}

#[test]
fn a_room_code_that_ends_in_a_digit_is_no_tile() {
    let (hosted, capture, views) = table();
    for code in ["XCPKM3", "XCPKM4"] {
        let frames: Vec<_> = views.iter().map(|view| update(view, code)).collect();
        assert_clean(&hosted, &capture, &frames);
    }
}

#[test]
fn a_name_given_before_the_deal_is_no_tile() {
    let (mut hosted, capture, mut views) = table();
    let (player, team) = (hosted.tile_of(1), hosted.tile_of(2));
    hosted.record.names[1] = format!("Bo {player}");
    let named = |view: &mut Value| {
        view["players"][1]["name"] = hosted.record.names[1].clone().into();
        let mut frame = update(view, "K7XQ3M");
        frame["update"]["room"]["teams"][0] = format!("Los {team}").into();
        frame
    };
    let mut frames: Vec<_> = views.iter_mut().map(named).collect();
    assert_eq!(hosted.check(&capture, &frames).verdict, Verdict::Leak);
    let mut lobby = frames[0]["update"]["room"].clone();
    lobby["phase"] = "lobby".into();
    lobby["commitment"] = Value::Null;
    frames.splice(0..0, [json!({"code": "K7XQ3M", "token": DIGEST}), lobby]);
    assert_clean(&hosted, &capture, &frames);
}

#[test]
fn the_servers_guests_codes_and_pauses_are_known() {
    let (hosted, capture, views) = table();
    let mut frames: Vec<_> = views.iter().map(|view| update(view, "K7XQ3M")).collect();
    let key = "K7XQ3M4HT9".repeat(2);
    let update = &mut frames[1]["update"];
    let notice = |kind| json!({"number": 1, "kind": kind, "personId": 2, "name": "Bo"});
    update["room"]["notices"] = json!(["admitted", "removed", "madeOwner"].map(notice));
    update["room"]["paused"] = true.into();
    update["room"]["seats"][1]["person"]["guest"] = true.into();
    update["you"]["lacksRecoveryKey"] = true.into();
    let during = [
        json!({"release": {"person": 2, "code": key[..12], "seconds": 86400}}),
        json!({"recoveryKey": {"key": key}}),
    ];
    frames.splice(1..1, during);
    frames.insert(
        0,
        json!({"code": "K7XQ3M", "token": DIGEST, "recoveryKey": key}),
    );
    assert_clean(&hosted, &capture, &frames);
}

#[test]
fn every_frame_of_the_hub_is_known() {
    let (hosted, capture, views) = table();
    let mut frames: Vec<_> = views.iter().map(state).collect();
    let mut reply = frames[0].clone();
    reply.as_object_mut().unwrap().remove("type");
    let member = json!({"name": "Bo", "bot": true, "difficulty": "hard"});
    let summary = MODULE.summarize(&hosted.states[0]).unwrap();
    let mut summary = json!(summary);
    summary["id"] = UUID.into();
    let during = [
        reply,
        json!({"type": "presence", "viewers": [{"id": "4", "label": "Ada, Cy"}]}),
        chat("good luck, back at 19:45"),
        json!({"message": chat("hello")["messages"][0]}),
        json!({"error": {"code": "NOT_YOUR_TURN", "message": "it is not your turn"}}),
        json!({"error": {"code": "BAD_ACTION", "message": "7 is not p1 to p4 at line 1 column 16"}}),
        json!({"statusCode": 400, "error": "Bad Request", "message": "body must be object"}),
        json!({"lobby": {"id": UUID, "gameType": "dominoes", "seats": 2, "members": [member, null],
            "status": "started", "gameId": UUID, "options": {"style": "dominican"}}}),
        json!({"games": [Dominoes.catalog()]}),
        json!({"games": [summary]}),
        json!({"type": "abandoned", "gameId": UUID}),
        json!({"abandoned": true}),
    ];
    frames.splice(1..1, during);
    let reveal = parse(&MODULE.reveal(hosted.states.last().unwrap()).unwrap());
    frames.extend([
        reveal["record"].clone(),
        reveal,
        json!({"type": "rematch", "agreed": ["p1"], "newGameId": null}),
        json!({"rematch": {"gameId": UUID, "agreed": ["p1", "p3"], "newGameId": UUID}}),
    ]);
    assert_clean(&hosted, &capture, &frames);
}

#[test]
fn chat_that_sounds_like_a_tile_can_be_vouched_for() {
    let (hosted, mut capture, views) = table();
    let frames = with(&views, chat(&format!("we lead {}", hosted.tile_of(1))));
    assert_eq!(hosted.check(&capture, &frames).verdict, Verdict::Leak);
    capture.host_keys.push("body".into());
    assert_clean(&hosted, &capture, &frames);
}

#[test]
fn a_view_may_come_twice_or_late_and_the_others_turns_not_at_all() {
    let (hosted, capture, views) = table();
    let is_due = |view: &&Value| view["activePlayerId"] == "p1" || view["status"] == "ended";
    let mut frames = Vec::new();
    for view in views.iter().filter(is_due) {
        let before = view["version"].as_u64().unwrap().saturating_sub(1) as usize;
        frames.extend([view, &views[before], view].map(state));
    }
    assert_clean(&hosted, &capture, &frames);
    assert_clean(&hosted, &capture, &[json!(frames)]);
}

#[test]
fn a_hot_seat_is_shown_one_hand_at_a_time() {
    let (hosted, ..) = table();
    let [p1, p4, nobody] =
        [&[0][..], &[3], &[]].map(|seats| hosted.views(Viewer::of(seats.to_vec())));
    let shown = |step: usize| match nobody[step]["activePlayerId"].as_str() {
        Some("p1") => state(&p1[step]),
        Some("p4") => state(&p4[step]),
        _ => state(&nobody[step]),
    };
    let frames: Vec<_> = (0..nobody.len()).map(shown).collect();
    assert_clean(&hosted, &Capture::new(Viewer::of([0, 3])), &frames);
}

#[test]
fn somebody_may_sit_down_at_a_later_deal() {
    let hosted = Hosted::play(Style::Dominican, "totals", 1);
    let viewer = Viewer::of([2]);
    let mut frames = hosted.views(Viewer::SPECTATOR);
    let seated = hosted.views(viewer);
    assert!(hosted.record.hands.len() > 1);
    for (frame, seated) in frames.iter_mut().zip(seated) {
        match seated["handNumber"].as_u64().unwrap() {
            0 => frame["players"][2]["name"] = "Bot 3".into(),
            hand => {
                *frame = seated;
                if hand == 1 {
                    frame["deals"][0]["own"] = json!([]);
                }
            }
        }
    }
    assert_clean(&hosted, &Capture::new(viewer), &frames);
}
