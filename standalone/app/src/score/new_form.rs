//! The form for a new score paper, which first asks for the game.

use dioxus::prelude::*;

use super::any_paper::AnyPaper;
use super::line::NewSheetForm;
use super::names::with_blanks;
use super::pad::{NewPadForm, PadGame, game_name};
use crate::text::t;
use crate::ui::RadioGroup;

/// The usual number of players, in every game.
const USUAL_PLAYERS: usize = 4;

/// The form starts with the game, the rules and the names of the `last` paper.
#[component]
pub fn NewPaperForm(last: Option<AnyPaper>) -> Element {
    let (line_rules, pad_rules, last_names) = match last {
        Some(AnyPaper::Line(sheet)) => (Some(sheet.rules), None, sheet.names),
        Some(AnyPaper::Pad(pad)) => (None, Some(pad.rules), pad.names),
        None => (None, None, Vec::new()),
    };
    // No pad's game means a line game.
    let mut game = use_signal(|| pad_rules.map(|rules| rules.game()));
    let players = use_signal(|| pad_rules.map_or(USUAL_PLAYERS, |_| last_names.len()));
    let names = use_signal(|| with_blanks(last_names));
    let games = Vec::from_iter([None].into_iter().chain(PadGame::all().map(Some)));
    let name = |game: &Option<_>| game.map_or_else(|| t("score-line-games"), game_name);
    rsx! {
        section { class: "paper",
            h2 { {t("score-new")} }
            p { class: "hint", {t(if game() == Some(PadGame::Plain) { "score-plain-explained" } else { "score-explained" })} }
            div { class: "score-games",
                RadioGroup {
                    label: t("score-game"),
                    options: Vec::from_iter(games.iter().map(name)),
                    picked: games.iter().position(|&other| other == game()),
                    on_pick: move |index: usize| game.set(games[index]),
                }
            }
            if game().is_none() {
                NewSheetForm { last: line_rules, names }
            }
            for game in game() {
                NewPadForm {
                    key: "{game:?}",
                    first: pad_rules.filter(|rules| rules.game() == game).unwrap_or(game.usual_rules()),
                    players,
                    names,
                }
            }
        }
    }
}
