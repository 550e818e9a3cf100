//! The coach's look at a move before it is made, so that taking it back undoes nothing and has shown
//! nothing.

use dioxus::prelude::*;
use dominoes_bot::family::Grade;
use dominoes_client::family::Move;

use crate::family::AppFamily;
use crate::text::t;
use crate::ui::Dialog;

#[derive(Clone, Copy, PartialEq)]
pub struct MoveCheck<F: AppFamily> {
    /// A move that has yet to be made, and whether it has proved a mistake.
    pending: Signal<Option<(Move<F>, bool)>>,
    /// The last mistake that was warned of, and the version that it was in.
    warning: Signal<Option<(u32, Grade<F>)>>,
    play_move: Callback<Move<F>>,
    on_warning: Callback<()>,
}

pub fn use_move_check<F: AppFamily>(
    play_move: Callback<Move<F>>,
    on_warning: Callback<()>,
) -> MoveCheck<F> {
    MoveCheck {
        pending: use_signal(|| None),
        warning: use_signal(|| None),
        play_move,
        on_warning,
    }
}

impl<F: AppFamily> MoveCheck<F> {
    /// Plays the move that was chosen from `view`, unless the player takes it back after a warning.
    pub fn check(mut self, view: F::View, chosen: Move<F>) {
        self.pending.set(Some((chosen, false)));
        spawn(async move {
            let grade = F::grade(view, chosen.action).await;
            match grade.filter(|grade| grade.mistake) {
                Some(grade) => {
                    (self.on_warning)(());
                    self.warning.set(Some((chosen.version, grade)));
                    self.pending.set(Some((chosen, true)));
                }
                None => self.play_pending(),
            }
        });
    }

    /// Whether a move is being graded, or waits for the player to answer a warning.
    pub fn is_pending(self) -> bool {
        self.pending.read().is_some()
    }

    /// The mistake that was warned of at this version of the match, even if it was taken back.
    pub fn mistake_at(self, version: u32) -> Option<Grade<F>> {
        let (warned_at, grade) = self.warning.cloned()?;
        (warned_at == version).then_some(grade)
    }

    /// The dialog that asks whether to take a mistake back, while there is one.
    pub fn warning_dialog(mut self, explain: impl FnOnce(Grade<F>) -> Element) -> Element {
        let pending = self.pending.cloned().filter(|&(_, is_mistake)| is_mistake);
        let Some(grade) = pending.and_then(|(chosen, _)| self.mistake_at(chosen.version)) else {
            return VNode::empty();
        };
        rsx! {
            Warning {
                on_take_back: move |()| self.pending.set(None),
                on_play: move |()| self.play_pending(),
                {explain(grade)}
            }
        }
    }

    fn play_pending(mut self) {
        if let Some((chosen, _)) = self.pending.take() {
            (self.play_move)(chosen);
        }
    }
}

#[component]
fn Warning(on_take_back: EventHandler, on_play: EventHandler, children: Element) -> Element {
    rsx! {
        Dialog { title: t("coach-mistake"), on_close: on_take_back,
            p { {t("coach-mistake-body")} }
            {children}
            button { class: "button primary", onclick: move |_| on_take_back(()), {t("coach-take-back")} }
            button { class: "button", onclick: move |_| on_play(()), {t("coach-play-anyway")} }
        }
    }
}
