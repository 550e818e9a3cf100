//! A room that plays a train game, and a server that changes the family of a room's game.

use dominoes_engine::trains::{Match, Rules, Setup, Style};
use dominoes_engine::{Commitment, Seal, Secret};
use serde_json::{Value, json, to_value};

use super::scene::{P1, Scene, over_the_wire};
use super::{Game, Verdict};
use crate::online::evidence::RandomValues;
use crate::online::messages::{ClientMessage, Update, is_of_one_family};
use crate::online::saved_room::SavedRoom;

const SECRET: Secret = Secret::new([1; 32]);

fn rules() -> Rules {
    Rules::new(Style::MexicanTrain, 4, [("rounds", "1")]).unwrap()
}

/// The scene's present update, with `rules` and `commitment` for its room, as JSON.
fn as_train_game(scene: &Scene, commitment: Commitment) -> Value {
    let mut update = to_value(scene.update(None, None)).unwrap();
    update["room"]["rules"] = json!(rules());
    update["room"]["commitment"] = json!(commitment);
    update
}

fn deliver(saved: &mut SavedRoom, update: &Value) -> Option<ClientMessage> {
    let random = RandomValues {
        contribution: "next".into(),
        salt: "salt".into(),
        history_id: "1".into(),
    };
    let answer = saved.observe(&over_the_wire(update), random, || 0);
    *saved = over_the_wire(saved);
    answer
}

/// The verdict on a match whose views each go through `tell`.
fn verdict_after(tell: fn(&mut Value)) -> Verdict {
    let scene = Scene::new(dominoes_engine::Style::Dominican);
    let mut update = as_train_game(&scene, Commitment::new(SECRET, &rules()));
    let mut saved = scene.saved;
    update["room"]["phase"] = json!("dealing");
    update["you"]["duty"] = json!("contribute");
    let Some(ClientMessage::Seal { seal, .. }) = deliver(&mut saved, &update) else {
        panic!("the browser sent no seal");
    };
    update["room"]["seals"] = json!([Some(seal), None::<Seal>, None::<Seal>, None::<Seal>]);
    let Some(ClientMessage::Contribute { randomness, .. }) = deliver(&mut saved, &update) else {
        panic!("the browser sent no contribution");
    };
    let setup = Setup::new(rules(), SECRET).contributions([randomness.as_str(), "", "", ""]);
    let mut game: Match = setup.start().unwrap();
    update["room"]["phase"] = json!("playing");
    update["you"]["duty"] = Value::Null;
    while let Some(seat) = game.turn() {
        update["view"] = json!(game.view(P1));
        tell(&mut update["view"]);
        deliver(&mut saved, &update);
        game.play(game.legal_actions(seat)[0]).unwrap();
    }
    let entry = saved.finish(&Game::Trains(game.record().unwrap()), &Default::default());
    let finished = entry.unwrap().trains().unwrap();
    finished.witness.unwrap().check(&finished.record).verdict()
}

#[test]
fn an_honest_server_passes_and_a_false_total_fails() {
    assert_eq!(verdict_after(|_| {}), Verdict::Fair);
    assert_eq!(
        verdict_after(|view| view["scores"][1] = json!(7)),
        Verdict::Failed
    );
}

#[test]
fn a_deal_that_turns_into_another_familys_counts_as_discarded() {
    let mut scene = Scene::shuffled();
    let update = as_train_game(&scene, scene.room.commitment.unwrap());
    deliver(&mut scene.saved, &update);
    assert_eq!(scene.saved.discarded, 1);
    assert!(!scene.saved.watched.unwrap().witness.has_opened());
}

#[test]
fn an_update_with_another_familys_view_is_told_apart() {
    let scene = Scene::shuffled();
    let mut update = to_value(scene.update(None, Some(scene.deal().view(P1)))).unwrap();
    assert!(is_of_one_family(&over_the_wire::<Update>(&update)));
    update["view"] = json!(Match::new(rules(), SECRET).view(P1));
    assert!(!is_of_one_family(&over_the_wire::<Update>(&update)));
}
