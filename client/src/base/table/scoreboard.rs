//! The scoreboard at the top of the table, and the sheet of every hand's score that opens from it.

use dioxus::prelude::*;

use super::context::Table;

pub(crate) struct Scoreboard<'a> {
    /// How the match is won, such as "to 200".
    pub goal: String,
    /// What multiplies this hand's points. It is shown if it is over 1.
    pub stake: u32,
    /// The finished hands, oldest first. A hand in play follows them once somebody has scored in
    /// it.
    pub hands: Vec<HandScores<'a>>,
    pub face: ScoreboardFace,
}

/// What the scoreboard shows until it is opened.
pub(crate) enum ScoreboardFace {
    /// A column for each side, with the game's drawing of its score or else a list of its gains.
    Columns(Vec<Option<Element>>),
    /// The game's own summary, for a table with more sides than columns would fit.
    #[cfg(feature = "trains")]
    Own(Element),
}

pub(crate) struct HandScores<'a> {
    /// Which hand of the match, from 0.
    pub number: u32,
    /// What each side gained.
    pub gains: Vec<u32>,
    /// Each side's score afterwards, if the hand sent any back to 0.
    pub after_reset: Option<&'a [u32]>,
}

/// The scoreboard, and the score sheet if it is open.
pub(super) fn use_scoreboard(table: &Table, board: &Scoreboard) -> (Element, Element) {
    let mut is_open = use_signal(|| false);
    let language = table.language;
    let page = table.controls.page;
    use_effect(move || {
        if is_open() {
            page.read().focus(&["[data-close]"]);
        }
    });
    let close = move || {
        is_open.set(false);
        page.read().focus(&[".dm-open-paper"]);
    };
    let stake = (board.stake > 1 && !table.at.shows_result)
        .then(|| language.format("why-stake", &[("stake", board.stake.into())]));
    let label = format!(
        "{}. {}{}",
        language.text("score-sheet"),
        table.scores_in_words(),
        stake
            .as_ref()
            .map(|stake| format!(" {stake}."))
            .unwrap_or_default()
    );
    let face = match &board.face {
        ScoreboardFace::Columns(drawings) => rsx! {
            for side in table.sides() {
                {column(table, board, side, drawings[side].clone())}
            }
            span { class: "dm-goal", "{board.goal}" }
        },
        #[cfg(feature = "trains")]
        ScoreboardFace::Own(face) => face.clone(),
    };
    let summary = rsx! {
        div { class: "dm-paper", "data-sides": table.scores.len(),
            {face}
            if let Some(stake) = stake {
                span { class: "dm-stake", title: stake, "×{board.stake}" }
            }
            button {
                class: "dm-open-paper",
                r#type: "button",
                aria_label: label,
                aria_expanded: is_open(),
                onclick: move |_| is_open.toggle(),
            }
        }
    };
    let sheet = if is_open() {
        score_sheet(table, board, close)
    } else {
        VNode::empty()
    };
    (summary, sheet)
}

fn column(table: &Table, board: &Scoreboard, side: usize, drawing: Option<Element>) -> Element {
    let points = table.scores[side];
    rsx! {
        div {
            class: "dm-column",
            "data-side": side,
            "data-colour": table.side_colour(side),
            "aria-hidden": "true",
            span { class: "dm-side", "{table.roster.side_labels[side]}" }
            span { class: "dm-total", "{points}" }
            if let Some(drawing) = drawing {
                {drawing}
            } else {
                // The newest comes first, so that the oldest are those that run out of room.
                div { class: "dm-strip",
                    for hand in board.hands.iter().rev() {
                        span { {points_or_dash(hand.gains[side])} }
                    }
                }
            }
        }
    }
}

fn points_or_dash(gain: u32) -> String {
    if gain == 0 {
        "–".to_owned()
    } else {
        gain.to_string()
    }
}

fn score_sheet(
    table: &Table,
    board: &Scoreboard,
    mut close: impl FnMut() + Copy + 'static,
) -> Element {
    let language = table.language;
    let title = language.text("score-sheet");
    rsx! {
        div { class: "dm-veil", "data-paper": true,
            div {
                class: "dm-sheet",
                role: "dialog",
                aria_label: "{title}",
                onkeydown: move |event| {
                    if event.key() == Key::Escape {
                        close();
                    }
                },
                h2 { class: "dm-title", "{title}, {board.goal}" }
                div { class: "dm-pages", tabindex: "0",
                    table { class: "dm-sums", "data-by-hand": true,
                        thead {
                            tr {
                                th { scope: "col", {language.text("hand")} }
                                for side in table.sides() {
                                    th { scope: "col", "data-side": side, "data-colour": table.side_colour(side),
                                        span { "{table.roster.side_labels[side]}" }
                                    }
                                }
                            }
                        }
                        tbody {
                            for hand in &board.hands {
                                {row(table, format!("{}", hand.number + 1), &hand.gains)}
                                if let Some(scores) = hand.after_reset {
                                    tr { class: "dm-reset",
                                        th { scope: "row", {language.text("back-to")} }
                                        for side in table.sides() {
                                            td { "{scores[side]}" }
                                        }
                                    }
                                }
                            }
                        }
                        tfoot { {row(table, language.text("total"), table.scores)} }
                    }
                }
                button {
                    class: "dm-button",
                    r#type: "button",
                    "data-close": true,
                    onclick: move |_| close(),
                    {language.text("close")}
                }
            }
        }
    }
}

fn row(table: &Table, heading: String, points: &[u32]) -> Element {
    rsx! {
        tr {
            th { scope: "row", "{heading}" }
            for side in table.sides() {
                td { {points_or_dash(points[side])} }
            }
        }
    }
}
