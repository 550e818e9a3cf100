//! Honest frames of the two hosts, around a view.

use dominoes_engine::Style;
use dominoes_leak_scan::{Capture, Viewer};
use serde_json::{Value, json};

use crate::hosted::Hosted;

pub const UUID: &str = "0b6e3c53-2f14-4d06-9a35-1c0e7d2b64f5";
pub const DIGEST: &str = "9f2c41d7be05a3688c1e7f40d29b5a6e03c4f8217d9eab5061c3e2f4a7b8d905";

/// A match of four, the check of its first seat, and that seat's views.
pub fn table() -> (Hosted, Capture, Vec<Value>) {
    let hosted = Hosted::play(Style::Dominican, "tiles", 1);
    let views = hosted.views(Viewer::of([0]));
    (hosted, Capture::new(Viewer::of([0])), views)
}

/// What `dominoes serve` sends in the first match of room `code`.
pub fn update(view: &Value, code: &str) -> Value {
    let mut view = view.clone();
    view["id"] = format!("{code}-1").into();
    let seat = |(index, player): (usize, &Value)| {
        let person = json!({"id": index + 1, "name": player["name"], "presence": "connected"});
        json!({"id": player["id"], "name": player["name"], "person": person, "bot": null,
            "claimedBy": null, "duty": null})
    };
    let players = view["players"].as_array().unwrap().iter();
    let mut seals = vec![None; players.len()];
    seals[0] = Some(DIGEST);
    let room = json!({
        "code": code, "phase": "playing", "rules": view["rules"],
        "seats": players.enumerate().map(seat).collect::<Vec<_>>(),
        "spectators": [], "teams": ["", ""], "hostId": 1, "matchNumber": 1,
        "commitment": view["commitment"], "seals": seals,
        "withheld": ["p2"], "history": [],
    });
    let you = json!({"id": 1, "seat": "p1", "duty": null});
    json!({"update": {"room": room, "you": you, "view": view, "reveal": null}})
}

/// What the Game Hub pushes.
pub fn state(view: &Value) -> Value {
    let mut view = view.clone();
    view["id"] = UUID.into();
    let player = |player: &Value| json!({"id": player["id"], "name": player["name"]});
    let players = view["players"].as_array().unwrap().iter();
    json!({
        "type": "state", "game": view, "gameType": "dominoes", "bots": ["p2", "p4"],
        "colors": {"p1": "red", "p2": "blue", "p3": "yellow", "p4": "green"},
        "players": players.map(player).collect::<Vec<_>>(),
        "activePlayerId": view["activePlayerId"],
    })
}

pub fn chat(body: &str) -> Value {
    json!({"type": "chat", "messages": [
        {"seq": 3, "senderId": "p2", "sender": "Bo", "body": body, "at": "2026-03-01T06:03:01.250Z"},
    ]})
}

/// `frames`, with `extra` after the first.
pub fn with(frames: &[Value], extra: Value) -> Vec<Value> {
    [&frames[..1], &[extra], &frames[1..]].concat()
}
