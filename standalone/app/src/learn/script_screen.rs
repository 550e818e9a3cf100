//! One step of a script: a panel of text, over the table or a picture.

use dioxus::prelude::*;
use dominoes_bot::review::Count;
use dominoes_client::TileFace;
use dominoes_engine::{PublicHand, View};

use super::exercise::fixed_players;
use super::lesson_progress::LessonProgress;
use super::script::{Highlight, LEARNER, Script, StepTask, tile_of, tiles};
use super::script_board::{BoardSetup, FollowBoard, ShownView, script_board};
use super::script_match::{rules_of, version, ways_to_make};
use super::script_text::{miss_in_words, step_in_words};
use crate::game::{Game, in_any_game};
use crate::preferences::preferences;
use crate::route::Route;
use crate::text::{t, t_with};
use crate::ui::{Glyph, Icon, TableFrame};

/// `steps` is the length of the whole lesson. If the script is all of it, `children` lead on from
/// its last step.
#[component]
pub fn ScriptScreen(
    script: &'static Script,
    progress: Signal<LessonProgress>,
    steps: usize,
    heading: String,
    children: Element,
) -> Element {
    let shown = use_signal(|| None::<ShownView>);
    let mut miss = use_signal(|| None::<String>);
    // A Board waits for the answer to its move and never goes back, so a miss or Back needs a new one.
    let mut board_key = use_signal(|| 0);
    let mut bookmark = use_hook(|| CopyValue::new(None));
    let game = use_memo(move || {
        let progress = progress.read();
        script.game_at(progress.step, &progress.choices)
    });
    let mut advance = move |choice: Option<String>| {
        miss.set(None);
        let mut progress = progress.write();
        progress.choices.extend(choice);
        progress.step += 1;
    };
    let go_back = move |_| {
        miss.set(None);
        bookmark.set(None);
        board_key += 1;
        let mut progress = progress.write();
        let step = progress.step.saturating_sub(1);
        progress.choices.truncate(script.choices_before(step));
        progress.step = step;
    };
    let task = move || script.steps.get(progress.peek().step).map(|step| step.task);
    let on_move = use_callback(move |made: String| {
        let Some(StepTask::Move(asked)) = task() else {
            return;
        };
        let is_right = ways_to_make(&game.read(), asked).contains(&made);
        if is_right {
            advance(Some(made));
        } else {
            miss.set(Some(made));
            board_key += 1;
        }
    });
    let on_result_read = use_callback(move |_| {
        if task() == Some(StepTask::ReadResult) {
            advance(None);
        }
    });

    let index = progress.read().step;
    let game = game.read();
    let Some(step) = script.steps.get(index) else {
        return VNode::empty();
    };
    let rules = rules_of(&game);
    let players = fixed_players(&rules, LEARNER);
    let is_behind = |view: &ShownView| in_any_game!(view, view => view.version) < version(&game);
    let is_waiting = !step.before.is_empty() && shown.read().as_ref().is_none_or(is_behind);
    let highlight = match is_waiting {
        true => Highlight::Nothing,
        false => step.highlight,
    };
    let words = match step.asked().zip(miss()) {
        Some((asked, made)) => miss_in_words(&game, asked, &made, &players),
        None if is_waiting => t("learn-watch"),
        None => step_in_words(script, step, &game, &players),
    };
    let is_read = matches!(step.task, StepTask::Read | StepTask::Picture(_));
    let above = rsx! {
        section {
            class: "lesson-slip",
            aria_label: "{heading}",
            "data-step": (!is_waiting).then_some(step.name),
            "data-missed": miss().is_some(),
            "data-part": if let Highlight::Part(part) = highlight { part },
            button { class: "button quiet", aria_label: t("learn-previous"), disabled: index == 0, onclick: go_back, Icon { glyph: Glyph::BACK } }
            div { class: "lesson-heading",
                small { "{heading}" }
                progress { aria_hidden: "true", max: "{steps}", value: "{index + 1}" }
            }
            div { class: "lesson-words",
                p { role: "status", {unbroken(&words)} }
                HiddenTexts { script }
            }
            if rules.line().is_some_and(|rules| rules.scores_ends()) {
                p { class: "lesson-sum",
                    if let Some(Game::Line(view)) = &*shown.read() {
                        {running_sum(view)}
                    }
                }
            }
            if is_read && !is_waiting && index + 1 < steps {
                button { class: "button primary", onclick: move |_| advance(None), {t("learn-next")} }
            }
        }
    };
    let leave = rsx! {
        a { class: "button quiet table-menu-button", href: Route::Learn.href(), aria_label: t("learn-all"), Icon { glyph: Glyph::CLOSE } }
    };
    let mut preferences = preferences().read().board;
    preferences.talk = false;
    preferences.hints = Some(true);
    // A train game has large numbers and many ends. Its table therefore lights up the tile to lay,
    // and after a miss draws the whole move.
    let pointed_out = step
        .asked()
        .filter(|_| rules.trains().is_some() && !is_waiting);
    let lit = match highlight {
        Highlight::Tiles(text) => text,
        Highlight::Nothing | Highlight::Part(_) => "",
    };
    let board = BoardSetup {
        key: board_key(),
        preferences,
        seats: players.seats(),
        is_busy: step.asked().is_none(),
        highlighted: tiles(lit).chain(pointed_out.and_then(tile_of)).collect(),
        advised: pointed_out.filter(|_| miss.read().is_some()),
        bookmark,
        on_move,
        on_result_read,
        tools: rsx! {
            FollowBoard { shown }
            {leave.clone()}
        },
    };
    rsx! {
        TableFrame { rules, above,
            if let StepTask::Picture(pictured) = step.task {
                div { class: "lesson-picture",
                    {picture(pictured)}
                    if index + 1 == steps {
                        {children}
                    }
                    {leave}
                }
            } else {
                {in_any_game!(&*game, game => script_board(game, board))}
            }
        }
    }
}

/// Every step's text, hidden. It holds the panel at one height, so that the table never moves.
#[component]
fn HiddenTexts(script: &'static Script) -> Element {
    let game = script.game_at(script.steps.len() - 1, &[]);
    let players = fixed_players(&rules_of(&game), LEARNER);
    rsx! {
        for step in script.steps {
            p { aria_hidden: "true", {unbroken(&step_in_words(script, step, &game, &players))} }
        }
    }
}

/// Keeps each word of `text` on one line, since a browser would break a tile's name at its hyphen.
fn unbroken(text: &str) -> Element {
    rsx! {
        for word in text.split(' ') {
            span { "{word}" }
            " "
        }
    }
}

fn running_sum(view: &View) -> Element {
    let hand = PublicHand::after(&view.rules, &[], view.hand_log());
    let points = view.rules.count_points(view.line.count);
    rsx! {
        if !view.line.ends.is_empty() {
            {t_with("learn-ends", &[("sum", Count::of(hand.ends()).to_string().into())])}
        }
        if points > 0 {
            " → "
            strong { {t_with("learn-ends-score", &[("points", points.into())])} }
        }
    }
}

/// Large tiles, with each half's number beside it.
fn picture(pictured: &str) -> Element {
    rsx! {
        div { class: "lesson-tiles",
            for tile in tiles(pictured) {
                div { role: "img", aria_label: "{tile}",
                    b { "{tile.high()}" }
                    TileFace { tile, upright: true }
                    b { "{tile.low()}" }
                }
            }
        }
    }
}
