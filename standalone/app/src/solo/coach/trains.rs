//! The train games' coach, which counts the unseen tiles and tells the hard bot's move.

use dioxus::prelude::*;
use dominoes_client::trains::{Advice, Move, Shown};
use dominoes_engine::trains::{Action, Place, TileSet, TrainGames, View};

use super::{Coach, CoachButton, SoloFamily};
use crate::explain::unseen_counts;
use crate::players::Players;
use crate::solo::state::Solo;
use crate::text::{t, t_with};
use crate::worker;

/// The seed is fixed, so that asking again after a reload gives the same move.
const HINT_SEED: u32 = 0;

#[derive(Clone, Copy, PartialEq)]
pub struct TrainCoach {
    solo: ReadSignal<Solo<TrainGames>>,
    /// The answer to the last request, and the version that it is for.
    hint: Signal<Option<(u32, Action)>>,
    play_move: Callback<Move>,
    mark_coached: Callback<()>,
}

impl SoloFamily for TrainGames {
    type Coach = TrainCoach;
}

impl Coach<TrainGames> for TrainCoach {
    fn use_coach(
        solo: ReadSignal<Solo<TrainGames>>,
        play_move: Callback<Move>,
        mark_coached: Callback<()>,
    ) -> Self {
        Self {
            solo,
            hint: use_signal(|| None),
            play_move,
            mark_coached,
        }
    }

    fn advice(self) -> Option<Advice> {
        let (version, best) = self.hint.cloned()?;
        (version == self.solo.read().game.version()).then_some(Advice { played: None, best })
    }

    fn check(self, chosen: Move) {
        (self.play_move)(chosen);
    }

    fn button(self, players: &Players) -> Element {
        rsx! {
            CoachButton { on_open: self.mark_coached,
                Sheet { coach: self, players: players.clone() }
            }
        }
    }
}

/// The counts for the position that the Board shows, and a move once that is the player's turn.
#[component]
fn Sheet(coach: TrainCoach, players: Players) -> Element {
    let Some(view) = Shown::get().map(Shown::view) else {
        return VNode::empty();
    };
    let has_choice = view.legal_actions.len() > 1;
    let answer = match coach.advice() {
        _ if !has_choice => Some(t("coach-no-choice")),
        advice => advice.map(|advice| hint_in_words(advice.best, &view, &players)),
    };
    let ask = move |_| async move {
        let view = Box::new(coach.solo.peek().view());
        let version = view.version;
        let best = worker::hard_train_move(view, HINT_SEED).await;
        coach.hint.set(best.map(|best| (version, best)));
    };
    rsx! {
        {unseen_counts(&unseen_by_number(&view), view.active_player_id.is_none())}
        p { role: "status", {answer.clone()} }
        if answer.is_none() {
            button { class: "button primary", onclick: ask, {t("coach-ask")} }
        }
    }
}

/// For each number of the set, how many of its tiles are neither on the table nor the viewer's.
fn unseen_by_number(view: &View) -> Vec<usize> {
    let laid = view.tableau.tiles.iter().map(|laid| laid.tile);
    let own = view.players.iter().flat_map(|player| player.hand).flatten();
    let seen: TileSet = laid.chain(own).chain([view.tableau.engine]).collect();
    let set = view.rules.set();
    let unseen = set.tiles() - seen;
    let count = |number| unseen.into_iter().filter(|tile| tile.has(number)).count();
    (0..set.doubles()).map(count).collect()
}

fn hint_in_words(best: Action, view: &View, players: &Players) -> String {
    let (tile, on) = match best {
        Action::Play { tile, on } => (tile, on),
        Action::Stop => return t("coach-would-stop"),
        // The rules leave no choice where a seat must draw or pass.
        Action::Draw | Action::Pass => return t("coach-no-choice"),
    };
    let (id, place) = match on {
        Place::Train(seat) if view.viewer_ids.contains(&seat) => {
            ("coach-on-own-train", String::new())
        }
        Place::Train(seat) => ("coach-on-train", players.name(seat)),
        Place::Mexican => ("coach-on-mexican-train", String::new()),
        Place::Tile(tile) => ("coach-on-tile", tile.to_string()),
    };
    t_with(
        id,
        &[("tile", tile.to_string().into()), ("place", place.into())],
    )
}

#[cfg(test)]
mod tests {
    use dominoes_engine::trains::{Match, Style};
    use dominoes_engine::{Seat, Secret};

    use super::*;

    #[test]
    fn the_unseen_tiles_are_those_in_the_other_hands_and_the_boneyard() {
        for &style in Style::ALL {
            let mut game = Match::new(style.into(), Secret::new([3; 32]));
            for _ in 0..12 {
                game.play(game.legal_actions(game.turn().unwrap())[0])
                    .unwrap();
            }
            let round = game.round();
            let others = game
                .rules()
                .seats()
                .skip(1)
                .flat_map(|seat| round.hand(seat));
            let hidden = Vec::from_iter(others.chain(round.stock().iter().copied()));
            let counts = unseen_by_number(&game.view(Seat::ALL[0]));
            assert_eq!(counts.len(), usize::from(game.rules().set().doubles()));
            for (number, count) in (0..).zip(counts) {
                assert_eq!(count, hidden.iter().filter(|tile| tile.has(number)).count());
            }
        }
    }
}
