//! Chat and names.

use serde_json::{Value, json};

use crate::support::{Client, Party, SECOND};

fn chat(text: &str) -> Value {
    json!({"chat": {"text": text}})
}

#[tokio::test]
async fn chat_reaches_everybody_as_its_senders_own_text_and_is_not_stored() {
    let mut party = Party::playing(1).await;
    party.add(true).await;
    party
        .tell(1, json!({"pickAnimal": {"animal": "owl"}}))
        .await;
    party.tell(1, chat(" <b>Bot 2</b>:\n hello ")).await;
    let from = json!({"id": 2, "name": "Person 2", "animal": "owl", "presence": "connected", "guest": true});
    let said = json!({"chat": {"from": from, "text": "<b>Bot 2</b>: hello"}});
    for person in &party.people {
        assert!(
            person
                .heard
                .iter()
                .any(|it| serde_json::from_str::<Value>(it).unwrap() == said)
        );
    }
    assert!(!party.host.is_on_disk("hello"));
    let forged = json!({"chat": {"text": "hello", "from": 1}});
    assert_eq!(party.people[1].refusal(forged).await, "BAD_REQUEST");
}

#[tokio::test]
async fn a_line_is_1_to_200_visible_characters_and_five_come_at_once_then_one_in_three_seconds() {
    let mut party = Party::lobby(1).await;
    for text in ["", "\u{3164}", "a\u{202E}b", "a\u{7}", &"ñ".repeat(201)] {
        assert_eq!(party.people[0].refusal(chat(text)).await, "BAD_REQUEST");
    }
    for allowed in [5, 1] {
        for _ in 0..allowed {
            party.people[0].tell(chat(&"ñ".repeat(200))).await;
        }
        assert_eq!(party.people[0].refusal(chat("more")).await, "RATE_LIMITED");
        party.wait(3 * SECOND).await;
    }
}

#[tokio::test]
async fn names_faces_offers_and_transfer_codes_come_ten_at_once_and_then_one_in_three_seconds() {
    let mut party = Party::playing(2).await;
    let fuss = [
        json!({"rename": {"name": "A"}}),
        json!({"pickAnimal": {"animal": "owl"}}),
        json!({"offer": {"to": null}}),
        json!({"transfer": {}}),
    ];
    for allowed in [10, 1] {
        for message in fuss.iter().cycle().take(allowed) {
            party.people[0].tell(message.clone()).await;
        }
        for message in &fuss {
            assert_eq!(party.people[0].refusal(message).await, "RATE_LIMITED");
        }
        party.host.world.advance(3 * SECOND);
    }
}

#[tokio::test]
async fn a_quiet_table_has_no_way_to_put_words_before_a_partner_during_a_match() {
    let mut party = Party::playing(3).await;
    let quiet = json!({"setTable": {"quietHands": true}});
    assert_eq!(party.people[1].refusal(&quiet).await, "NOT_HOST");
    party.tell(0, quiet).await;
    let words = [
        chat("sixes"),
        json!({"emote": {"emote": "wow"}}),
        json!({"rename": {"name": "Sixes"}}),
        json!({"pickAnimal": {"animal": "owl"}}),
        json!({"nameTeam": {"side": 0, "name": "Sixes"}}),
        json!({"setTable": {"name": "Sixes"}}),
    ];
    for message in &words {
        assert_eq!(party.people[0].refusal(message).await, "CHAT_CLOSED");
    }
    party.concede(&[1]).await;
    for message in words {
        party.tell(0, message).await;
    }
}

#[tokio::test]
async fn nobody_has_another_persons_name_or_a_bots() {
    let mut party = Party::lobby(1).await;
    party
        .tell(
            0,
            json!({"setSeat": {"seat": "p4", "level": "easy", "name": "Person 1"}}),
        )
        .await;
    for name in ["PERSON\u{200B} 1", "Person 1"] {
        let twin = Client::join(
            &party.host.caller,
            &party.people[0].code,
            json!({"name": name}),
        )
        .await;
        party.people.push(twin);
    }
    party.sync().await;
    assert_eq!(
        party.seated(),
        ["Person 1", "PERSON\u{200B} 1 3", "Person 1 4", "Person 1 2"]
    );
    for taken in ["person 1", "Person 1 2"] {
        assert_eq!(
            party.people[1]
                .refusal(json!({"rename": {"name": taken}}))
                .await,
            "NAME_TAKEN"
        );
    }
    party.tell(0, json!({"rename": {"name": "person 1"}})).await;
    assert_eq!(party.seated()[0], "person 1");
}

#[tokio::test]
async fn a_name_that_only_looks_like_another_gets_a_number_and_cannot_be_changed_to() {
    let mut party = Party::lobby(1).await;
    let rename = |name: &str| json!({"rename": {"name": name}});
    party.tell(0, rename("Inés")).await;
    for name in ["Ine\u{301}s", "Iné\u{455}", "Lnés"] {
        let newcomer = party.join(json!({"name": name})).await;
        party.people.push(newcomer);
    }
    party.sync().await;
    assert_eq!(
        party.seated(),
        ["Inés", "Ine\u{301}s 2", "Iné\u{455} 3", "Lnés"]
    );
    // It is the last one's own name too, but for its case.
    assert_eq!(party.people[3].refusal(rename("lnés")).await, "NAME_TAKEN");
}
