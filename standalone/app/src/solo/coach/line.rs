//! The line games' coach, which gives hints with their reasons and warns of mistakes.

use dioxus::prelude::*;
use dominoes_bot::coach::{Hint, clues, explain};
use dominoes_bot::review::Grade;
use dominoes_client::{Advice, Shown};
use dominoes_engine::{Action, LineGames, TileSet, View};

use super::{Coach, MoveCheck, SoloFamily};
use crate::explain::{Choice, CountsSheet, Explanation, TypicalHand, action_in_words};
use crate::players::Players;
use crate::solo::state::Solo;
use crate::text::{t, t_with};
use crate::worker;

#[derive(Clone, Copy, PartialEq)]
pub struct LineCoach {
    /// The newest view, which the Board may have yet to show.
    view: Memo<View>,
    /// The answer to the last request, and the version that it is for.
    hint: Signal<Option<(u32, Option<Hint>)>>,
    move_check: MoveCheck<LineGames>,
}

impl SoloFamily for LineGames {
    type Coach = LineCoach;
}

impl Coach<LineGames> for LineCoach {
    fn use_coach(solo: ReadSignal<Solo>, move_check: MoveCheck<LineGames>) -> Self {
        Self {
            view: use_memo(move || solo.read().view()),
            hint: use_signal(|| None),
            move_check,
        }
    }

    fn advice(self) -> Option<Advice> {
        let best = self.hint()??.best;
        Some(Advice { played: None, best })
    }

    fn highlighted(self, players: &Players) -> TileSet {
        let version = self.view.read().version;
        match (self.hint().flatten(), self.move_check.mistake_at(version)) {
            (Some(hint), _) => self.explain_hint(Some(hint), players).highlighted,
            (None, Some(grade)) => self.explain_mistake(grade, players).highlighted,
            (None, None) => TileSet::EMPTY,
        }
    }

    fn warning(self, mistake: Grade, players: &Players) -> Element {
        rsx! {
            p { {self.explain_mistake(mistake, players).render()} }
            if mistake.reason.is_none() {
                TypicalHand { choice: Choice::new(self.view.cloned(), players), worse: mistake.played, better: mistake.best, hides_better: true }
            }
        }
    }

    fn sheet(self, players: &Players) -> Element {
        rsx! {
            CountsSheet { players: players.clone() }
            Suggestion { coach: self, players: players.clone() }
        }
    }
}

impl LineCoach {
    /// The answer to a request for a hint on this turn, if there has been one. A turn with no choice
    /// has no hint.
    fn hint(self) -> Option<Option<Hint>> {
        let (version, hint) = self.hint.cloned()?;
        (version == self.view.read().version).then_some(hint)
    }

    /// What is wrong with the move, and then any clue that leads to the best one alone.
    fn explain_mistake(self, grade: Grade, players: &Players) -> Explanation {
        let choice = Choice::new(self.view.cloned(), players);
        let explainer = choice.explainer();
        let why_not = grade
            .reason
            .map(|reason| explainer.why_not(reason, grade.played));
        let hint = explainer.hint(&clues(&choice.view, grade.best));
        why_not.unwrap_or_default().and(hint)
    }

    fn explain_hint(self, hint: Option<Hint>, players: &Players) -> Explanation {
        let Some(hint) = hint else {
            return Explanation::of(t("coach-no-choice"));
        };
        let choice = Choice::new(self.view.cloned(), players);
        let view = &choice.view;
        let explainer = choice.explainer();
        let best = action_in_words(hint.best, &view.line, &view.rules);
        let would = match hint.best == Action::HandOver {
            true => t("coach-would-hand-over"),
            false => t_with("coach-would", &[("move", best.into())]),
        };
        let why = explain(view, hint.second, hint.best)
            .map(|reason| explainer.why(reason, hint.best, hint.second));
        let second = [("move", explainer.name_move(hint.second).into())];
        let close_call =
            (!hint.is_clear()).then(|| Explanation::of(t_with("coach-close", &second)));
        [why, close_call]
            .into_iter()
            .flatten()
            .fold(Explanation::of(would), Explanation::and)
    }
}

/// The move that the coach would play, once the Board shows the player's turn.
#[component]
fn Suggestion(coach: LineCoach, players: Players) -> Element {
    let is_on_turn = Shown::get().is_some_and(|shown| !shown.view().legal_actions.is_empty());
    let hint = if is_on_turn { coach.hint() } else { Some(None) };
    let lacks_reason = |hint: &Hint| {
        hint.is_clear() && explain(&coach.view.read(), hint.second, hint.best).is_none()
    };
    let ask = move |_| async move {
        let view = Box::new(coach.view.cloned());
        let version = view.version;
        let hint = worker::hint(view).await;
        coach.hint.set(Some((version, hint)));
    };
    rsx! {
        p { role: "status", {hint.map(|hint| coach.explain_hint(hint, &players).render())} }
        if let Some(hint) = hint.flatten().filter(lacks_reason) {
            TypicalHand { choice: Choice::new(coach.view.cloned(), &players), worse: hint.second, better: hint.best }
        }
        if hint.is_none() {
            button { class: "button primary", onclick: ask, {t("coach-ask")} }
        }
    }
}
