//! The train games' coach, which counts the unseen tiles, gives hints and explains mistakes.

use dioxus::prelude::*;
use dominoes_bot::trains::review::Grade;
use dominoes_client::trains::{Advice, Shown};
use dominoes_engine::trains::{Action, TileSet, TrainGames, View};

use super::{Coach, MoveCheck, SoloFamily};
use crate::explain::{Explanation, TrainExplainer, unseen_counts};
use crate::family::AppFamily;
use crate::players::Players;
use crate::solo::state::Solo;
use crate::text::{t, t_with};

#[derive(Clone, Copy, PartialEq)]
pub struct TrainCoach {
    solo: ReadSignal<Solo<TrainGames>>,
    /// The answer to the last request, and the version that it is for.
    hint: Signal<Option<(u32, Action)>>,
}

impl SoloFamily for TrainGames {
    type Coach = TrainCoach;
}

impl Coach<TrainGames> for TrainCoach {
    fn use_coach(solo: ReadSignal<Solo<TrainGames>>, _: MoveCheck<TrainGames>) -> Self {
        let hint = use_signal(|| None);
        Self { solo, hint }
    }

    fn advice(self) -> Option<Advice> {
        let (version, best) = self.hint.cloned()?;
        (version == self.solo.read().game.version()).then_some(Advice { played: None, best })
    }

    fn warning(self, mistake: Grade, players: &Players) -> Element {
        let explainer = self.explainer(players);
        let why_not = mistake
            .reason
            .map(|reason| explainer.why_not(reason, mistake.played));
        rsx! { p { {why_not.unwrap_or_else(|| Explanation::of(t("example-no-fact"))).render()} } }
    }

    fn sheet(self, players: &Players) -> Element {
        rsx! { Sheet { coach: self, players: players.clone() } }
    }
}

impl TrainCoach {
    fn explainer(self, players: &Players) -> TrainExplainer {
        TrainExplainer {
            names: players.names.clone(),
            you: Some(self.solo.read().seat),
        }
    }

    fn hint_in_words(self, best: Action, players: &Players) -> String {
        match best {
            Action::Stop => t("coach-would-stop"),
            Action::Play { .. } | Action::Draw | Action::Pass => t_with(
                "coach-would",
                &[("move", self.explainer(players).name_move(best).into())],
            ),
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
        advice => advice.map(|advice| coach.hint_in_words(advice.best, &players)),
    };
    // Every grade of one choice samples the same deals, so the coach never faults its own hint.
    let ask = move |_| async move {
        let view = coach.solo.peek().view();
        let (version, Some(&first)) = (view.version, view.legal_actions.first()) else {
            return;
        };
        let grade = TrainGames::grade(view, first).await;
        coach
            .hint
            .set(Some((version, grade.map_or(first, |grade| grade.best))));
    };
    rsx! {
        {unseen_counts(&unseen_by_number(&view), view.active_player_id.is_none())}
        p { role: "status", {answer.clone().map(|answer| Explanation::of(answer).render())} }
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
