//! The text for a pad's rules, its state, its rounds and their faults.

use dominoes_client::trains::{style_name, value_label};
use dominoes_engine::Tile;
use dominoes_engine::trains::{ImpossibleHand, Set, Setting, TieBreak};

use super::draft::{Doubt, Fault};
use super::edit::PadEdit;
use super::rules::{PadGame, PadRules, WinningTotal};
use super::sheet::ScorePad;
use crate::score::parts::number_text;
use crate::text::{language, t, t_with};

pub fn game_name(game: PadGame) -> String {
    match game {
        PadGame::Trains(style) => style_name(style, language()),
        PadGame::Plain => t("score-plain"),
    }
}

pub fn set_name(set: Set) -> String {
    value_label(Setting::Set, set.id(), language())
}

pub fn rules_text(rules: PadRules) -> String {
    match rules {
        PadRules::Trains(scoring) => {
            let set = ("set", set_name(scoring.set()).into());
            let blank = ("blank", scoring.double_blank().into());
            t_with("score-trains-rules", &[set, blank]) + " " + &t("score-lowest-wins")
        }
        PadRules::Plain(WinningTotal::Highest) => t("score-highest-wins"),
        PadRules::Plain(WinningTotal::Lowest) => t("score-lowest-wins"),
    }
}

/// "Player 1" and so on.
pub fn player_labels(count: usize) -> Vec<String> {
    let label = |number: usize| t_with("review-player", &[("number", number.into())]);
    (1..=count).map(label).collect()
}

/// The players' names. One that was left blank is numbered.
pub fn names(pad: &ScorePad) -> Vec<String> {
    let shown = |(name, label): (&String, String)| match name.trim() {
        "" => label,
        name => name.to_owned(),
    };
    let labels = player_labels(pad.names.len());
    pad.names.iter().zip(labels).map(shown).collect()
}

/// The names of some `players`, as in "Ana, Bo & Cy".
fn listed(pad: &ScorePad, players: &[usize]) -> String {
    let names = names(pad);
    let mut names = Vec::from_iter(players.iter().map(|&player| names[player].as_str()));
    let last = names.pop().unwrap_or_default();
    match names.is_empty() {
        true => last.to_owned(),
        false => t_with(
            "history-pair",
            &[("first", names.join(", ").into()), ("second", last.into())],
        ),
    }
}

pub fn engine_text(engine: Tile) -> String {
    t_with("score-engine", &[("tile", engine.to_string().into())])
}

/// The first message for a hand of tiles, or the second for a plain pad's round, with its number.
fn numbered(rules: PadRules, [hand, plain]: [&str; 2], round: usize) -> String {
    let id = rules.scoring().map_or(plain, |_| hand);
    t_with(id, &[("number", (round + 1).into())])
}

pub fn round_name(rules: PadRules, round: usize) -> String {
    numbered(rules, ["score-hand-number", "score-round-number"], round)
}

/// The label of the button that adds a round.
pub fn add_text(rules: PadRules, round: usize) -> String {
    numbered(rules, ["score-write-hand", "score-write-round"], round)
}

/// Describes a round in the list of entries.
pub fn round_text(rules: PadRules, round: usize, numbers: &[i32]) -> String {
    let engine = rules.engine(round).map(|tile| format!(" ({tile})"));
    let numbers = Vec::from_iter(numbers.iter().map(|&number| number_text(number.into())));
    let name = round_name(rules, round) + &engine.unwrap_or_default();
    format!("{name} · {}", numbers.join(", "))
}

/// Says who has won, or else which round is next.
pub fn state_text(pad: &ScorePad) -> String {
    let round = pad.round_count();
    if pad.is_won() {
        let winners = listed(pad, &pad.leaders().0);
        t_with("score-winner", &[("names", winners.into())])
    } else if let Some(scoring) = pad.rules.scoring() {
        let hands = ("hands", scoring.hands().into());
        t_with("score-hand-of", &[("number", (round + 1).into()), hands])
    } else {
        round_name(pad.rules, round)
    }
}

/// Says who has the best total so far, unless everybody is level.
pub fn lead_text(pad: &ScorePad) -> Option<String> {
    let (mut leaders, tie) = pad.leaders();
    // A tie is broken only at the end.
    if let Some(tie) = tie {
        leaders = tie.players;
    }
    let names = ("names", listed(pad, &leaders).into());
    (leaders.len() < pad.names.len()).then(|| t_with("score-in-the-lead", &[names]))
}

/// Explains the tie-break, if that decided the match.
pub fn tie_text(pad: &ScorePad) -> Option<String> {
    let (winners, tie) = pad.leaders();
    let tie = tie?;
    let tied = ("names", listed(pad, &tie.players).into());
    let total = ("total", pad.totals()[tie.players[0]].into());
    let (id, number) = match tie.decided_by {
        TieBreak::Zeros(count) => ("score-tie-zeros", count),
        TieBreak::LowestHand(pips) => ("score-tie-lowest", pips),
    };
    let winners = ("names", listed(pad, &winners).into());
    let reason = t_with(id, &[winners, ("number", number.into())]);
    Some(t_with("score-tied", &[tied, total]) + " " + &reason)
}

pub fn form_title(pad: &ScorePad, edit: PadEdit) -> String {
    let ids = match edit {
        PadEdit::Add => return round_name(pad.rules, pad.round_count()),
        PadEdit::Correct(_) => ["score-correcting", "score-correcting-round"],
        PadEdit::Insert(_) => ["score-inserting-hand", "score-inserting-round"],
    };
    numbered(pad.rules, ids, edit.index(pad))
}

/// Says what to count, with what 0-0 adds if it adds anything in this round.
pub fn form_hint(rules: PadRules, round: usize) -> String {
    let mut tiles = rules.scoring().into_iter().flat_map(|it| it.tiles(round));
    match tiles.find(|&(tile, worth)| tile == Tile::DOUBLE_BLANK && worth > 0) {
        Some((_, worth)) => t_with("score-pips-with-blank", &[("blank", worth.into())]),
        None => t("score-pips"),
    }
}

pub fn fault_text(pad: &ScorePad, fault: Fault) -> String {
    match fault {
        Fault::Missing(player) => t_with(
            "score-fault-pips",
            &[("name", listed(pad, &[player]).into())],
        ),
        Fault::Blank => t("score-missing-number"),
        Fault::Impossible(why) => impossible_text(why),
    }
}

pub fn impossible_text(why: ImpossibleHand) -> String {
    match why {
        ImpossibleHand::MatchOver => t("score-fault-over"),
        ImpossibleHand::TooManyPips(most) => {
            t_with("score-fault-hand-total", &[("most", most.into())])
        }
        ImpossibleHand::TooFewLightTiles { score } => {
            t_with("score-fault-light-tiles", &[("score", score.into())])
        }
        ImpossibleHand::SeveralOut => t("score-fault-several-out"),
    }
}

pub fn doubt_text(pad: &ScorePad, doubt: Doubt, numbers: &[i32]) -> String {
    match doubt {
        Doubt::Heavy(player) => {
            let question = t_with("score-doubt", &[("total", numbers[player].into())]);
            format!("{} · {question}", listed(pad, &[player]))
        }
        Doubt::SeveralOut => t("score-doubt-several-out"),
    }
}
