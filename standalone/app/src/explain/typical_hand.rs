//! A typical way that the hand goes, for two moves that no fact tells apart.

use dioxus::prelude::*;
use dominoes_bot::coach::Playout;
use dominoes_engine::Action;

use super::explanation::{Explanation, small_tiles};
use super::reasons::Choice;
use crate::text::{t, t_with};
use crate::ui::{Glyph, SheetButton};
use crate::worker;

/// Plays out both moves. With `hides_better`, the better move is named only on the sheet of moves.
#[component]
pub fn TypicalHand(
    choice: ReadSignal<Choice>,
    worse: ReadSignal<Action>,
    better: ReadSignal<Action>,
    #[props(default)] hides_better: bool,
) -> Element {
    let found = use_resource(move || async move {
        let view = choice.read().view.clone();
        let moves = [worse(), better()];
        let example = worker::example(Box::new(view.clone()), moves[0], moves[1]).await;
        example.map(|example| (view, moves, example))
    });
    let choice = choice.read();
    let found = found.read();
    // A resource keeps its last answer until the next has come, and that may be for another choice.
    let found = found.as_ref().and_then(Option::as_ref);
    let current =
        found.filter(|(view, moves, _)| *view == choice.view && *moves == [worse(), better()]);
    let Some((_, _, example)) = current else {
        return rsx! { div { class: "typical-hand", p { {t("example-no-fact")} } } };
    };
    let [worse, better] = [worse(), better()].map(|action| choice.explainer().name_move(action));
    let better_label = if hides_better {
        t("example-better-move")
    } else {
        better.clone()
    };
    let summary = Explanation::of(format!("{} {}", t("example-no-fact"), t("example-typical")))
        .and(Explanation::of(result(&choice, &worse, &example.worse)))
        .and(Explanation::of(result(
            &choice,
            &better_label,
            &example.better,
        )));
    let shares = [
        ("move", (&better).into()),
        ("ahead", example.ahead.into()),
        ("behind", example.behind.into()),
    ];
    rsx! {
        div { class: "typical-hand",
            p { {summary.render()} }
            SheetButton { title: t("example-moves"), glyph: Glyph::EYE,
                p { {t_with("example-shares", &shares)} }
                div { class: "typical-hand-moves",
                    {column(&choice, &worse, &example.worse)}
                    {column(&choice, &better, &example.better)}
                }
            }
        }
    }
}

fn result(choice: &Choice, first: &str, playout: &Playout) -> String {
    let rules = &choice.view.rules;
    let explainer = choice.explainer();
    let own = choice.view.active_player_id.map(|seat| rules.side_of(seat));
    let gain = |is_own| {
        let sides = rules.sides().filter(|&side| (Some(side) == own) == is_own);
        let gains = sides.map(|side| playout.gains[side.index()]);
        gains.max().unwrap_or(0)
    };
    let (end, name) = match (playout.match_winner, playout.winner) {
        (Some(side), _) => ("match", explainer.name(rules.seats_of(side))),
        (None, Some(seat)) => ("hand", explainer.name([seat])),
        (None, None) => ("nobody", String::new()),
    };
    let arguments = [
        ("move", first.into()),
        ("end", end.into()),
        ("name", name.into()),
        ("own", gain(true).into()),
        ("theirs", gain(false).into()),
    ];
    t_with("example-result", &arguments)
}

fn column(choice: &Choice, first: &str, playout: &Playout) -> Element {
    let turns = playout.moves.chunk_by(|one, next| one == next);
    rsx! {
        div {
            h3 { "{first}" }
            ol {
                for turn in turns {
                    li {
                        span { "{choice.names[turn[0].0.index()]}" }
                        match turn[0].1 {
                            Action::Play { tile, .. } => small_tiles(tile.into()),
                            Action::Draw => rsx! { em { {t_with("example-draws", &[("tiles", turn.len().into())])} } },
                            Action::HandOver => rsx! { em { {t("review-hand-over")} } },
                            Action::Pass => rsx! { em { {t("review-pass")} } },
                        }
                    }
                }
            }
            p { {result(choice, first, playout)} }
        }
    }
}
