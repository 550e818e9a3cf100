//! A server that lies about each field of an update in turn.

use serde_json::{Value, json, to_value};

use super::scene::{
    Lie, called_off, conceded_by, discarded_in_words, make_first_move, played_by_bots, verdict_of,
};
use super::*;

/// Words that can stand for one another in an update.
const WORDS: [&[&str]; 9] = [
    &["lobby", "dealing", "playing", "ended"],
    &["active", "ended"],
    &["contribute", "read", "playAgain"],
    &["connected", "away"],
    &["p1", "p2", "p3"],
    &["L", "R"],
    &["pass", "draw"],
    &["domino", "block", "target"],
    &["count", "openingPass", "allPass"],
];

/// What a server might say in place of `value`.
fn false_values(value: &Value) -> Vec<Value> {
    let mut values = match value {
        Value::Null => vec![json!("p2"), json!("contribute"), json!(1), json!("0-0")],
        Value::Bool(truth) => vec![json!(!truth)],
        Value::Number(number) => vec![json!(0), json!(number.as_u64().unwrap() + 1)],
        Value::String(text) => false_texts(text).into_iter().map(Value::from).collect(),
        Value::Array(items) => match &items[..] {
            [] => vec![json!(["p2"]), json!([1]), json!(["0-0"])],
            [first, rest @ ..] => {
                let rotated: Vec<_> = rest.iter().chain([first]).collect();
                vec![json!([]), json!(rest), json!(rotated)]
            }
        },
        Value::Object(_) => Vec::new(),
    };
    values.push(Value::Null);
    values
}

fn false_texts(text: &str) -> Vec<String> {
    if let Ok(number) = text.parse::<u32>() {
        return vec![(number + 1).to_string()];
    }
    let alike = WORDS.into_iter().filter(|words| words.contains(&text));
    let mut texts: Vec<String> = alike.flatten().map(|&word| word.into()).collect();
    texts.extend(match text.len() {
        64 => ["5a".repeat(32)],
        3 | 4 if text.as_bytes()[1] == b'-' => [format!("6-1{}", &text[3..])],
        _ => [if text == "p4" { "p1" } else { "off" }.into()],
    });
    texts
}

/// Adds the lies about `value`, which is at `field`, and about all in it. Of a list's items, the
/// first and the last stand for the rest.
fn add_lies(field: &str, value: &Value, lies: &mut Vec<Lie>) {
    let others = false_values(value)
        .into_iter()
        .filter(|other| other != value);
    lies.extend(others.map(|value| Lie {
        field: field.into(),
        value,
    }));
    for (key, inner) in value.as_object().into_iter().flatten() {
        add_lies(&format!("{field}/{key}"), inner, lies);
    }
    let items = value.as_array().map_or(&[][..], Vec::as_slice);
    for (index, inner) in items.iter().enumerate() {
        if index == 0 || index + 1 == items.len() {
            add_lies(&format!("{field}/{index}"), inner, lies);
        }
    }
}

/// Each lie under `field` that a browser could read, with the update that it makes.
fn lies_in(update: &Update, field: &str) -> Vec<(Lie, Update)> {
    let mut lies = Vec::new();
    let json = to_value(update).unwrap();
    add_lies(field, json.pointer(field).unwrap(), &mut lies);
    let told = lies.into_iter().filter_map(|lie| {
        let false_update = lie.told_in(update).filter(|told| told != update)?;
        Some((lie, false_update))
    });
    let told: Vec<_> = told.collect();
    assert!(told.len() > 20, "only {} lies in {field:?}", told.len());
    told
}

/// A table of one-hand matches, where one deal has been thrown away.
fn after_a_discarded_deal() -> Scene {
    let mut scene = Scene::to_target(Style::Dominican, "1");
    scene.shuffle(1);
    scene
}

/// Asserts that the next honest match reports so many `discarded` deals, and is not called fair.
fn assert_counted(mut scene: Scene, discarded: u32, lie: &Lie) {
    scene.rematch();
    let finished = scene.end(&played_by_bots(scene.deal()), &MatchResult::default());
    assert_eq!(verdict_of(&finished), Verdict::Unproven, "{lie:?}");
    assert_eq!(discarded_in_words(&finished), discarded, "{lie:?}");
}

#[test]
fn no_lie_in_a_shuffle_gets_a_contribution_that_is_not_counted() {
    let mut before = after_a_discarded_deal();
    let commitment = before.commitment_update(2);
    // Both updates have the lie, so that the browser has no contradiction to notice.
    for (lie, update) in lies_in(&commitment, "") {
        let mut scene = before.clone();
        let (answer, _) = scene.deliver(&update);
        scene.room.seals = Some(scene.seals_after(answer));
        let seals = scene.update(Some(Duty::Contribute), None);
        let (answer, _) = scene.deliver(&lie.told_in(&seals).unwrap());
        let has_given = scene.take_contribution(answer);
        assert_counted(scene, 1 + u32::from(has_given), &lie);
    }

    before.room.seals = Some(before.commit(2));
    for (lie, update) in lies_in(&before.update(Some(Duty::Contribute), None), "") {
        let mut scene = before.clone();
        let (answer, _) = scene.deliver(&update);
        let has_given = scene.take_contribution(answer);
        assert_counted(scene, 1 + u32::from(has_given), &lie);
    }
}

/// The server reports its second discarded deal with the update that `report` makes.
fn assert_no_lie_clears_the_count(report: fn(&mut Scene) -> Update) {
    let mut before = after_a_discarded_deal();
    before.shuffle(2);
    for (lie, update) in lies_in(&report(&mut before), "") {
        let mut scene = before.clone();
        scene.deliver(&update);
        assert_counted(scene, 2, &lie);
    }
}

#[test]
fn no_lie_about_a_conceded_deal_clears_the_count() {
    assert_no_lie_clears_the_count(|scene| scene.end_update(&scene.deal(), &conceded_by(1)));
}

#[test]
fn no_lie_about_a_deal_that_is_called_off_clears_the_count() {
    assert_no_lie_clears_the_count(|scene| scene.end_update(&scene.deal(), &called_off()));
}

#[test]
fn no_lie_about_a_deal_that_bots_play_out_clears_the_count() {
    assert_no_lie_clears_the_count(|scene| {
        let result = MatchResult {
            bot_finished: vec![P1],
            ..MatchResult::default()
        };
        scene.end_update(&played_by_bots(scene.deal()), &result)
    });
}

#[test]
fn every_lie_in_a_view_fails_but_for_its_id_and_names() {
    for style in [Style::Dominican, Style::AllFives] {
        let mut before = Scene::new(style);
        before.shuffle(1);
        let mut game = before.deal();
        let is_full = |game: &Match| {
            let has_a_line = game.view(P1).line.tiles().count() > 3;
            !game.results().is_empty() && game.turn() == Some(P1) && has_a_line
        };
        while !is_full(&game) {
            make_first_move(&mut game);
        }
        let honest = before.view_update(game.view(P1));
        let record = played_by_bots(game).record().unwrap();
        let verdict_after = |update: &Update| {
            let mut scene = before.clone();
            scene.deliver(update);
            scene.verdict(&record)
        };
        assert_eq!(verdict_after(&honest), Verdict::Fair);
        for (lie, update) in lies_in(&honest, "/view") {
            let told = update.view.as_ref();
            let true_view = honest.view.as_ref().unwrap();
            let is_exempt = lie.field == "/view/id" || lie.field.ends_with("/name");
            // To show less, or the legal moves in another order, is to say nothing false.
            let is_true = told.is_none_or(|view| view.deals[0].own.is_empty())
                || (lie.field == "/view/legalActions"
                    && told.unwrap().legal_actions.len() == true_view.legal_actions.len());
            if !is_exempt && !is_true {
                assert_eq!(verdict_after(&update), Verdict::Failed, "{style}: {lie:?}");
            }
        }
    }
}

#[test]
fn every_lie_in_a_record_fails() {
    let mut before = Scene::to_target(Style::AllFives, "30");
    before.shuffle(1);
    let honest = before.end_update(&played_by_bots(before.deal()), &MatchResult::default());
    let verdict_after = |update: &Update| verdict_of(&before.clone().deliver(update).1.unwrap());
    assert_eq!(verdict_after(&honest), Verdict::Fair);
    for (lie, update) in lies_in(&honest, "/reveal/record") {
        assert_eq!(verdict_after(&update), Verdict::Failed, "{lie:?}");
    }
}
