//! The steps from each earlier format of a room's row to the next. They work on plain JSON, so no
//! later change to a type alters what they do. Their result is checked as any row is.

use serde::de::Error;
use serde_json::{Map, Value, json};

type Object = Map<String, Value>;

/// Brings a row of this earlier format up to date.
pub(super) fn migrate(row: &str, format: u32) -> serde_json::Result<Value> {
    let mut row: Object = serde_json::from_str(row)?;
    if format < 2 {
        add_membership(&mut row)?;
    }
    split_into_parts(row)
}

/// Format 1 to 2. Everybody who is there becomes a member, and the earliest of them stays the owner.
fn add_membership(row: &mut Object) -> serde_json::Result<()> {
    let mut people: Vec<Object> = take(row, "members")?;
    let room = Value::Object(row.clone());
    for person in &mut people {
        let id = person.get("id").cloned().unwrap_or_default();
        let is_seated = items(&room["chairs"]).any(|chair| chair["person"] == id);
        let has_moved = items(&room["stints"]).any(|stint| stint["personId"] == id);
        person.insert("isMember".into(), true.into());
        person.insert("isDealtIn".into(), (is_seated || has_moved).into());
        person.insert("hasPlayed".into(), (room["matchNumber"] != 0).into());
    }
    let people = json!(people);
    let ownership = people.get(0).map(|owner| {
        json!({"person": owner["id"], "tokenHash": owner["tokenHash"], "recoveryKeyHash": null})
    });
    let names =
        Value::from_iter(items(&people).map(|person| json!([person["id"], person["name"]])));
    let namesakes = json!({"lastMatch": room["matchNumber"], "people": names});
    row.insert("ownership".into(), json!(ownership));
    row.insert("namesakes".into(), namesakes);
    row.insert("people".into(), people);
    Ok(())
}

/// Format 2 to 3. The room names its game, and what each person's entry held of the seating and of
/// the match moves to those parts. Fields that earlier releases left out get their defaults.
fn split_into_parts(mut row: Object) -> serde_json::Result<Value> {
    let mut history: Vec<Object> = take(&mut row, "history")?;
    for result in &mut history {
        result.entry("personIds").or_insert(json!([]));
    }
    let old = Value::Object(row);
    let no_settings = json!({
        "name": "", "language": "", "winnersStay": false, "quietHands": false, "clockSeconds": 0,
    });
    let teams = items(&old["teams"]).enumerate().map(|(side, name)| {
        json!({"name": name, "people": or(&old["teamPeople"][side.to_string()], json!([]))})
    });
    let room = json!({
        "code": old["code"],
        "matchNumber": old["matchNumber"],
        "rules": old["rules"],
        "settings": or(&old["table"], no_settings),
        "membership": membership(&old)?,
        "seating": {
            "occupants": old["chairs"],
            "queue": or(&old["queue"], json!([])),
            "claims": by_person(&old, "claim"),
            "matchesInARow": by_person(&old, "run"),
            "rematchVotes": people_with(&old, "wantsRematch"),
        },
        "teams": Value::from_iter(teams),
        "stage": stage(&old),
        "history": history,
        "notices": or(&old["notices"], json!([])),
    });
    Ok(json!({"format": 3, "game": "dominoes", "room": room}))
}

fn membership(old: &Value) -> serde_json::Result<Value> {
    let people = old["people"].as_array();
    let people = people.ok_or_else(|| Error::missing_field("people"))?;
    let people = people.iter().map(|person| {
        json!({
            "id": person["id"],
            "name": person["name"],
            "animal": person["animal"],
            "hasPickedAnimal": person["hasPickedAnimal"] == true,
            "tokenHash": person["tokenHash"],
            "transfer": person["transfer"],
            "isMember": person["isMember"] == true,
            "hasPlayed": person["hasPlayed"] == true,
        })
    });
    let departed = items(&old["departed"]).map(|person| {
        json!({
            "id": person["id"],
            "name": person["name"],
            "tokenHash": person["tokenHash"],
            "wasMember": person["wasMember"] == true,
        })
    });
    Ok(json!({
        "people": Value::from_iter(people),
        "ownership": old["ownership"],
        "recoveryKeyNumber": or(&old["recoveryKeyNumber"], json!(0)),
        "hasRemoved": old["hasRemoved"] == true,
        "departed": Value::from_iter(departed),
        "namesakes": or(&old["namesakes"], json!({"lastMatch": 0, "people": []})),
        "lastPersonId": old["lastPersonId"],
    }))
}

fn stage(old: &Value) -> Value {
    let (stage, withheld) = (&old["stage"], or(&old["withheld"], json!([])));
    if let Some(shuffle) = stage.get("dealing") {
        return json!({"dealing": {
            "secret": shuffle["secret"],
            "contributions": shuffle["contributions"],
            "unopened": or(&shuffle["unopened"], json!({})),
            "isFixed": shuffle["is_fixed"] == true,
            "withheld": withheld,
        }});
    }
    let Some(saved) = stage.get("match").or(stage.get("stopped")) else {
        return stage.clone();
    };
    json!({"match": {
        "state": saved,
        "commitment": saved["state"]["commitment"],
        "withheld": withheld,
        "isStopped": stage.get("stopped").is_some(),
        "access": by_person(old, "tenure"),
        "dealtIn": people_with(old, "isDealtIn"),
        "readers": people_with(old, "reading"),
        "offers": by_person(old, "offer"),
        "stints": or(&old["stints"], json!([])),
    }})
}

/// Each person's value of a field, by their id, for those who have one.
fn by_person(room: &Value, field: &str) -> Value {
    let people = items(&room["people"]).filter(|person| !person[field].is_null());
    let entries = people.map(|person| (person["id"].to_string(), person[field].clone()));
    entries.collect()
}

/// The ids of the people for whom a field is true.
fn people_with(room: &Value, field: &str) -> Value {
    let people = items(&room["people"]).filter(|person| person[field] == true);
    people.map(|person| person["id"].clone()).collect()
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn or(value: &Value, default: Value) -> Value {
    if value.is_null() {
        default
    } else {
        value.clone()
    }
}

fn take(row: &mut Object, field: &str) -> serde_json::Result<Vec<Object>> {
    serde_json::from_value(row.remove(field).unwrap_or_default())
}
