//! Liar's dice under leak-scan. Its dice come from the secret, so its twins are made by editing them.

use dominoes_leak_scan::Dice;
use dominoes_leak_scan::tape::{Chance, Playable, Scan, Subject, Verdict};
use game_module_contract::{GameModule, NewGame, player_id, seat_of};
use liars_dice::{Action, LiarsDice, State};
use serde_json::{Value, json};

const SEATS: usize = 3;

struct Audited;

/// The cups that a viewer may or may not see.
fn cups(state: &State, viewer: Option<usize>, seen: bool) -> Vec<Value> {
    let stored = json!(state);
    let is_seen = |seat: &usize| (stored["called"] == true || Some(*seat) == viewer) == seen;
    (0..SEATS)
        .filter(is_seen)
        .map(|seat| stored["dice"][seat].clone())
        .collect()
}

impl Playable for Audited {
    type State = State;
    type Move = Action;

    fn name(&self) -> String {
        LiarsDice.catalog().name
    }

    fn seats(&self) -> usize {
        SEATS
    }

    fn start(&self, chance: &mut Chance) -> State {
        LiarsDice
            .create_game(&NewGame::new("table", ["A"; SEATS], chance.key()))
            .unwrap()
    }

    fn turn(&self, state: &State) -> Option<(usize, Vec<Action>)> {
        let id = LiarsDice.summarize(state).active_player_id?;
        Some((
            seat_of(&id, SEATS).unwrap(),
            LiarsDice.legal_actions(state, Some(&id)),
        ))
    }

    fn apply(&self, state: &mut State, action: Action, _: &mut Chance) {
        let id = LiarsDice.summarize(state).active_player_id.unwrap();
        LiarsDice.apply_action(state, &id, action).unwrap();
    }

    fn know(&self, state: &State, viewer: Option<usize>) -> Value {
        cups(state, viewer, true).into()
    }

    fn hidden(&self, state: &State, viewer: Option<usize>) -> Vec<(&'static str, Value)> {
        let unseen = Some(cups(state, viewer, false)).filter(|cups| !cups.is_empty());
        unseen
            .map(|cups| ("dice", cups.into()))
            .into_iter()
            .collect()
    }

    fn sent(&self, state: &State, viewer: Option<usize>) -> Vec<(&'static str, String)> {
        let id = viewer.map(player_id);
        vec![
            (
                "view",
                json!(LiarsDice.view_for(state, id.as_deref().as_slice())).to_string(),
            ),
            ("log", json!(LiarsDice.moves_of(state)).to_string()),
        ]
    }

    fn edit(&self, state: &mut State, _: Option<usize>, dice: &mut Dice) -> bool {
        let mut stored = json!(state);
        stored["dice"][dice.below(SEATS)][dice.below(5)] = (1 + dice.below(6)).into();
        *state = serde_json::from_value(stored).unwrap();
        true
    }
}

#[test]
fn no_viewer_is_told_of_anothers_dice() {
    let mut scan = Scan::default();
    scan.matches = 4;
    let report = scan.run(&Subject::rust(&Audited)).unwrap();
    assert_eq!(report.verdict, Verdict::Clean, "{report}");
}
