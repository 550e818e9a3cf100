//! A key that would be ignored is refused by name, and changes nothing.

use serde_json::{Value, json};

use crate::support::TestTable;

/// Each line is the key to be named, a space, and what is sent.
fn cases(lines: &str) -> impl Iterator<Item = (&str, &str)> {
    let lines = lines.trim().lines();
    lines.map(|line| line.trim().split_once(' ').unwrap())
}

fn assert_names(answer: &Value, key: &str) {
    let problem = &answer["error"];
    assert_eq!(problem["code"], "BAD_REQUEST", "{key}: {answer}");
    let message = problem["message"].as_str().unwrap();
    assert!(message.contains(key), "{key}: {message}");
}

#[tokio::test]
async fn in_a_requests_body() {
    let mut table = TestTable::lobby(1).await;
    let opening = r#"
        option {"name":"A","style":"cuban","option":{"target":"100"}}
        style {"name":"A","style":"cuban","options":{"style":"dominican"}}
        target {"name":"A","style":"cuban","options":{"target":"100","target":"200"}}
        name {"name":"A","name":"B","style":"cuban"}
        object ["A","cuban"]
    "#;
    let joining = r#"
        wacth {"name":"B","wacth":true}
        watch {"name":"B","watch":true,"watch":false}
    "#;
    let caller = table.server.caller.clone();
    for (path, lines) in [("/api/rooms", opening), (&table.path("/join"), joining)] {
        for (key, body) in cases(lines) {
            assert_names(&caller.request("POST", path, body).await.body, key);
        }
    }
    table.sync().await;
    assert_eq!(table.room()["seats"][1]["name"], Value::Null);
    assert_eq!(table.server.rows("rooms"), 1);

    let agreeing = json!({"name": "A", "style": "cuban", "options": {"style": "cuban"}});
    assert_eq!(caller.post("/api/rooms", agreeing).await.status, 201);
}

#[tokio::test]
async fn in_a_sockets_message() {
    let mut table = TestTable::lobby(1).await;
    let messages = r#"
        levle {"setSeat":{"seat":"p1","levle":"hard"}}
        option {"setRules":{"style":"cuban","option":{"target":"100"}}}
        style {"setRules":{"style":"cuban","options":{"style":"dominican"}}}
        target {"setRules":{"style":"cuban","options":{"target":"100","target":"200"}}}
        seat {"stand":{"seat":"p2"}}
        stand {"ping":{},"stand":{}}
        stnad {"stnad":{}}
        sit {"sit":["p2"]}
        arn {"act":{"version":0,"action":{"type":"play","tile":"6-6","arn":"L"}}}
        tile {"act":{"version":0,"action":{"type":"pass","tile":"6-6"}}}
    "#;
    let person = &mut table.people[0];
    let caller = table.server.caller.clone();
    let room = person.room().clone();
    for (key, message) in cases(messages) {
        person.send(message).await;
        assert_names(&person.next().await.unwrap(), key);
    }
    let lead = json!({"type": "play", "tile": "6-6", "arm": null});
    let lead = json!({"act": {"version": 0, "action": lead}});
    assert_eq!(person.refusal(lead).await, "WRONG_PHASE");
    assert_eq!(*person.room(), room);

    person.socket = caller.socket(&person.code).await.ok();
    let hello = json!({"hello": {"token": person.token, "watch": true}});
    person.send(hello).await;
    assert_names(&person.next().await.unwrap(), "watch");
}
