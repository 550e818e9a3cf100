//! The coach. It is handed the player's view, and nothing else of the match.

use dioxus::prelude::*;
use dominoes_bot::coach::{Hint, clues, explain};
use dominoes_bot::review::Grade;
use dominoes_client::{Advice, Move, Shown};
use dominoes_engine::{Action, TileSet, View};

use super::Solo;
use crate::cast::Cast;
use crate::learn::{CountsSheet, choice};
use crate::review::{Explanation, TypicalHand, action_in_words};
use crate::text::{t, t_with};
use crate::ui::{Dialog, Glyph, Icon};
use crate::{Job, worker};

#[derive(Clone, Copy, PartialEq)]
pub struct Coach {
    /// The newest view, which the Board may have yet to show.
    view: Memo<View>,
    is_open: Signal<bool>,
    /// The answer to the last request, and the version that it is for.
    hint: Signal<Option<(u32, Option<Hint>)>>,
    /// A move that has yet to be made, and its grade once that has shown a mistake.
    held: Signal<Option<(Move, Option<Grade>)>>,
    /// The last mistake that was warned of, and the version that it was in.
    warning: Signal<Option<(u32, Grade)>>,
    make: Callback<Move>,
    mark: Callback<()>,
}

pub fn use_coach(
    solo: ReadSignal<Solo>,
    make: Callback<Move>,
    on_change: EventHandler<Solo>,
) -> Coach {
    Coach {
        view: use_memo(move || solo.read().view()),
        is_open: use_signal(|| false),
        hint: use_signal(|| None),
        held: use_signal(|| None),
        warning: use_signal(|| None),
        make,
        mark: use_callback(move |()| {
            if !solo.peek().coached && solo.peek().is_unfinished() {
                let mut marked = solo.cloned();
                marked.coached = true;
                on_change(marked);
            }
        }),
    }
}

impl Coach {
    /// A move is judged before it is made, so that taking it back undoes nothing and has shown nothing.
    pub fn check(mut self, chosen: Move) {
        let view = Box::new(self.view.cloned());
        if view.legal_actions.len() < 2 {
            return (self.make)(chosen);
        }
        self.held.set(Some((chosen, None)));
        spawn(async move {
            let grade: Option<Option<Grade>> = worker::ask(Job::Grade(view, chosen.action)).await;
            match grade.flatten().filter(|grade| grade.mistake) {
                Some(grade) => {
                    (self.mark)(());
                    self.warning.set(Some((chosen.version, grade)));
                    self.held.set(Some((chosen, Some(grade))));
                }
                None => self.release(),
            }
        });
    }

    fn release(mut self) {
        if let Some((chosen, _)) = self.held.take() {
            (self.make)(chosen);
        }
    }

    pub fn is_checking(self) -> bool {
        self.held.read().is_some()
    }

    /// `None` until it has been asked for on this turn.
    fn hint(self) -> Option<Option<Hint>> {
        let (version, hint) = self.hint.cloned()?;
        (version == self.view.read().version).then_some(hint)
    }

    pub fn advice(self) -> Option<Advice> {
        let best = self.hint()??.best;
        Some(Advice { played: None, best })
    }

    /// The tiles that the coach has spoken of on this turn. They stay lit once its sheet is closed.
    pub fn highlighted(self, cast: &Cast) -> TileSet {
        let version = self.view.read().version;
        match (self.hint().flatten(), self.warning.cloned()) {
            (Some(hint), _) => self.say(Some(hint), cast).lit,
            (None, Some((at, grade))) if at == version => self.warn(grade, cast).lit,
            (None, _) => TileSet::EMPTY,
        }
    }

    /// What is wrong with the move, and then any clue that leads to the best one alone.
    fn warn(self, grade: Grade, cast: &Cast) -> Explanation {
        let choice = choice(self.view.cloned(), cast);
        let why_not = grade
            .reason
            .map(|it| choice.words().why_not(it, grade.played));
        let hint = choice.words().hint(&clues(&choice.view, grade.best));
        why_not.unwrap_or_default().and(hint)
    }

    pub fn second_thoughts(mut self, cast: &Cast) -> Element {
        rsx! {
            if let Some((_, Some(grade))) = self.held.cloned() {
                Dialog { title: t("coach-mistake"), on_close: move |()| self.held.set(None),
                    p { {t("coach-mistake-body")} }
                    p { {self.warn(grade, cast).render()} }
                    if grade.reason.is_none() {
                        TypicalHand { choice: choice(self.view.cloned(), cast), worse: grade.played, better: grade.best, keeps_secret: true }
                    }
                    button { class: "button primary", onclick: move |_| self.held.set(None), {t("coach-take-back")} }
                    button { class: "button", onclick: move |_| self.release(), {t("coach-play-anyway")} }
                }
            }
        }
    }

    pub fn button(mut self, cast: &Cast) -> Element {
        let open = move |_| {
            (self.mark)(());
            self.is_open.set(true);
        };
        rsx! {
            button { class: "button quiet table-menu-button", aria_label: t("coach-title"), onclick: open, Icon { glyph: Glyph::BULB } }
            if self.is_open.cloned() {
                Dialog { title: t("coach-title"), on_close: move |()| self.is_open.set(false),
                    CountsSheet { cast: cast.clone() }
                    Suggestion { coach: self, cast: cast.clone() }
                }
            }
        }
    }

    fn say(self, hint: Option<Hint>, cast: &Cast) -> Explanation {
        let Some(hint) = hint else {
            return Explanation::of(t("coach-no-choice"));
        };
        let choice = choice(self.view.cloned(), cast);
        let (view, words) = (&choice.view, choice.words());
        let best = action_in_words(hint.best, &view.line, &view.rules);
        let would = match hint.best == Action::HandOver {
            true => t("coach-would-hand-over"),
            false => t_with("coach-would", &[("move", best.into())]),
        };
        let why =
            explain(view, hint.second, hint.best).map(|it| words.why(it, hint.best, hint.second));
        let second = [("move", words.name_move(hint.second).into())];
        let doubt = (!hint.is_clear()).then(|| Explanation::of(t_with("coach-close", &second)));
        [why, doubt]
            .into_iter()
            .flatten()
            .fold(Explanation::of(would), Explanation::and)
    }
}

/// The move that the coach would make, once the Board shows the player's turn.
#[component]
fn Suggestion(coach: Coach, cast: Cast) -> Element {
    let is_on_turn = Shown::get().is_some_and(|shown| !shown.view().legal_actions.is_empty());
    let hint = if is_on_turn { coach.hint() } else { Some(None) };
    let lacks_reason =
        |it: &Hint| it.is_clear() && explain(&coach.view.read(), it.second, it.best).is_none();
    let ask = move |_| async move {
        let view = Box::new(coach.view.cloned());
        let version = view.version;
        let hint = worker::ask(Job::Hint(view)).await;
        coach.hint.set(hint.map(|hint| (version, hint)));
    };
    rsx! {
        p { role: "status", {hint.map(|hint| coach.say(hint, &cast).render())} }
        if let Some(hint) = hint.flatten().filter(lacks_reason) {
            TypicalHand { choice: choice(coach.view.cloned(), &cast), worse: hint.second, better: hint.best }
        }
        if hint.is_none() {
            button { class: "button primary", onclick: ask, {t("coach-ask")} }
        }
    }
}
