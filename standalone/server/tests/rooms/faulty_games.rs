//! A game that breaks the contract is refused at once, and not when a room is later loaded.

use std::collections::BTreeMap;
use std::sync::Arc;

use dominoes_module::{
    BotRequest, BotSeats, Catalog, FairGame, GameError, GameModule, GameSummary, Json,
    JsonFairGame, MoveRecord, NewGame, Progress,
};
use liars_dice::{Action, LiarsDice, Reveal, Rules, State, View};
use serde_json::{Value, json};

use crate::support::{TestServer, TestTable, TestWorld};

/// Liar's dice with one mistake.
#[derive(PartialEq)]
enum Faulty {
    TakenId,
    NoNormalBot,
    SpaceInMove,
    TurnPastLastSeat,
}

type Outcome<T> = Result<T, GameError>;

macro_rules! as_liars_dice {
    ($($method:ident($($name:ident: $type:ty),*) -> $output:ty;)*) => {$(
        fn $method(&self, $($name: $type),*) -> $output {
            LiarsDice.$method($($name),*)
        }
    )*};
}

impl GameModule for Faulty {
    type State = State;
    type Action = Action;
    type View = View;
    type Reveal = Reveal;

    fn catalog(&self) -> Catalog {
        let mut catalog = LiarsDice.catalog();
        match self {
            Self::TakenId => catalog.id = "dominoes".to_owned(),
            Self::NoNormalBot => catalog.bot_difficulties = vec!["easy".to_owned()],
            Self::SpaceInMove | Self::TurnPastLastSeat => {}
        }
        catalog
    }

    as_liars_dice! {
        schema_version() -> u32;
        create_game(new_game: &NewGame) -> Outcome<State>;
        migrate(state: &str, from: u32) -> Outcome<State>;
        parse_action(action: &str) -> Outcome<Action>;
        apply_action(state: &mut State, player: &str, action: Action) -> Outcome<()>;
        legal_actions(state: &State, player: Option<&str>) -> Vec<Action>;
        view_for(state: &State, viewer: &[&str]) -> View;
        summarize(state: &State) -> GameSummary;
        version_of(state: &State) -> u32;
        moves_of(state: &State) -> Vec<MoveRecord>;
        bot_request(state: &State, bots: &BotSeats, seed: u64) -> Outcome<Option<BotRequest<View>>>;
        think(request: &BotRequest<View>) -> Outcome<Action>;
        reveal(state: &State) -> Outcome<Reveal>;
    }
}

impl FairGame for Faulty {
    type Rules = Rules;

    fn progress(&self, state: &State) -> Progress {
        let mut progress = LiarsDice.progress(state);
        if *self == Self::TurnPastLastSeat && progress.turn == Some(1) {
            progress.turn = Some(2);
        }
        progress
    }

    fn write_move(&self, action: &Action) -> Outcome<String> {
        let space = if *self == Self::SpaceInMove { " " } else { "" };
        Ok(LiarsDice.write_move(action)? + space)
    }

    as_liars_dice! {
        rules(seats: usize, options: &BTreeMap<String, Value>) -> Outcome<Rules>;
        seat_count(rules: &Rules) -> usize;
        commitment(rules: &Rules, secret: [u8; 32]) -> [u8; 32];
        create_game_with(rules: &Rules, new_game: &NewGame) -> Outcome<State>;
        rules_of(state: &State) -> Rules;
        take_seat(state: &mut State, player: &str, name: &str) -> Outcome<()>;
        view_since(state: &State, player: &str, first_hand: u32) -> View;
        stop(state: State) -> Reveal;
    }
}

async fn serve(game: &'static dyn JsonFairGame) -> std::io::Result<TestServer> {
    let mut world = TestWorld::seeded(1);
    world.second_game = Some(game);
    let data = Arc::new(tempfile::tempdir().unwrap());
    TestServer::bind(data, None, Arc::new(world), &[]).await
}

#[tokio::test]
async fn a_server_does_not_start_with_a_game_that_no_room_could_hold() {
    for (game, cause) in [
        (&Json(Faulty::TakenId), "`dominoes` is listed twice"),
        (&Json(Faulty::NoNormalBot), "no bot of the level `normal`"),
    ] {
        let refusal = serve(game).await.err().unwrap().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[tokio::test]
async fn a_move_that_could_not_be_stored_or_followed_is_refused_and_changes_nothing() {
    for game in [&Json(Faulty::SpaceInMove), &Json(Faulty::TurnPastLastSeat)] {
        let server = serve(game).await.unwrap();
        let new_room = json!({"game": "liars-dice", "seats": 2});
        let mut table = TestTable::open(server, new_room, 2).await.dealt().await;
        let (person, caller) = (&mut table.people[0], &table.server.caller);
        let act = json!({"act": {"version": 0, "action": person.latest["view"]["legal"][0]}});
        assert_eq!(person.refusal(act).await, "BAD_STATE");
        person.connect(caller).await.unwrap();
        assert_eq!(person.latest["view"]["version"], 0);
    }
}
