//! Chat and names.

use serde_json::{Value, json};

use crate::support::{Client, SECOND, TestTable};

fn chat(text: &str) -> Value {
    json!({"chat": {"text": text}})
}

#[tokio::test]
async fn chat_reaches_everybody_as_its_senders_own_text_and_is_not_stored() {
    let mut table = TestTable::playing(1).await;
    table.add(true).await;
    table
        .send_ok(1, json!({"pickAnimal": {"animal": "owl"}}))
        .await;
    table.send_ok(1, chat(" <b>Bot 2</b>:\n hello ")).await;
    let from = json!({"id": 2, "name": "Person 2", "animal": "owl", "presence": "connected", "guest": true});
    let expected = json!({"chat": {"from": from, "text": "<b>Bot 2</b>: hello"}});
    for person in &table.people {
        assert!(
            person
                .received
                .iter()
                .any(|message| serde_json::from_str::<Value>(message).unwrap() == expected)
        );
    }
    assert!(!table.server.is_on_disk("hello"));
    let forged = json!({"chat": {"text": "hello", "from": 1}});
    assert_eq!(table.people[1].refusal(forged).await, "BAD_REQUEST");
}

#[tokio::test]
async fn a_line_is_1_to_200_visible_characters_and_five_come_at_once_then_one_in_three_seconds() {
    let mut table = TestTable::lobby(1).await;
    for text in ["", "\u{3164}", "a\u{202E}b", "a\u{7}", &"ñ".repeat(201)] {
        assert_eq!(table.people[0].refusal(chat(text)).await, "BAD_REQUEST");
    }
    for allowed in [5, 1] {
        for _ in 0..allowed {
            table.people[0].send_ok(chat(&"ñ".repeat(200))).await;
        }
        assert_eq!(table.people[0].refusal(chat("more")).await, "RATE_LIMITED");
        table.wait(3 * SECOND).await;
    }
}

#[tokio::test]
async fn names_faces_offers_and_transfer_codes_come_ten_at_once_and_then_one_in_three_seconds() {
    let mut table = TestTable::playing(2).await;
    let messages = [
        json!({"rename": {"name": "A"}}),
        json!({"pickAnimal": {"animal": "owl"}}),
        json!({"offer": {"to": null}}),
        json!({"transfer": {}}),
    ];
    for allowed in [10, 1] {
        for message in messages.iter().cycle().take(allowed) {
            table.people[0].send_ok(message.clone()).await;
        }
        for message in &messages {
            assert_eq!(table.people[0].refusal(message).await, "RATE_LIMITED");
        }
        table.server.world.advance(3 * SECOND);
    }
}

#[tokio::test]
async fn a_quiet_table_has_no_way_to_put_words_before_a_partner_during_a_match() {
    let mut table = TestTable::playing(3).await;
    let quiet = json!({"setTable": {"quietHands": true}});
    assert_eq!(table.people[1].refusal(&quiet).await, "NOT_HOST");
    table.send_ok(0, quiet).await;
    let words = [
        chat("sixes"),
        json!({"emote": {"emote": "wow"}}),
        json!({"rename": {"name": "Sixes"}}),
        json!({"pickAnimal": {"animal": "owl"}}),
        json!({"nameTeam": {"side": 0, "name": "Sixes"}}),
        json!({"setTable": {"name": "Sixes"}}),
    ];
    for message in &words {
        assert_eq!(table.people[0].refusal(message).await, "CHAT_CLOSED");
    }
    table.concede(&[1]).await;
    for message in words {
        table.send_ok(0, message).await;
    }
}

#[tokio::test]
async fn nobody_has_another_persons_name_or_a_bots() {
    let mut table = TestTable::lobby(1).await;
    table
        .send_ok(
            0,
            json!({"setSeat": {"seat": "p4", "level": "easy", "name": "Person 1"}}),
        )
        .await;
    for name in ["PERSON\u{200B} 1", "Person 1"] {
        let namesake = Client::join(
            &table.server.caller,
            &table.people[0].code,
            json!({"name": name}),
        )
        .await;
        table.people.push(namesake);
    }
    table.sync().await;
    assert_eq!(
        table.seated(),
        ["Person 1", "PERSON\u{200B} 1 3", "Person 1 4", "Person 1 2"]
    );
    for taken in ["person 1", "Person 1 2"] {
        assert_eq!(
            table.people[1]
                .refusal(json!({"rename": {"name": taken}}))
                .await,
            "NAME_TAKEN"
        );
    }
    table
        .send_ok(0, json!({"rename": {"name": "person 1"}}))
        .await;
    assert_eq!(table.seated()[0], "person 1");
}

#[tokio::test]
async fn a_name_that_only_looks_like_another_gets_a_number_and_cannot_be_changed_to() {
    let mut table = TestTable::lobby(1).await;
    let rename = |name: &str| json!({"rename": {"name": name}});
    table.send_ok(0, rename("Inés")).await;
    for name in ["Ine\u{301}s", "Iné\u{455}", "Lnés"] {
        let newcomer = table.join(json!({"name": name})).await;
        table.people.push(newcomer);
    }
    table.sync().await;
    assert_eq!(
        table.seated(),
        ["Inés", "Ine\u{301}s 2", "Iné\u{455} 3", "Lnés"]
    );
    // The new name is also the fourth person's own name, but for its case.
    assert_eq!(table.people[3].refusal(rename("lnés")).await, "NAME_TAKEN");
}
