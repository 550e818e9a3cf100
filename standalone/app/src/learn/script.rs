//! The scripted part of a lesson: stated deals, played a step at a time through the engine.

use std::collections::BTreeMap;

use dominoes_engine::{Seat, Tile};

use super::script_match::{ScriptMatch, opening, play};
use crate::game::{AnyRules, AnyStyle};

/// The learner sits here at every step, so the others keep their places and colours.
pub const LEARNER: Seat = Seat::ALL[0];

/// The deals and steps of a lesson. In a line game a move is written as `draw`, `pass`, or a tile
/// whose first half is the one that joins the line. In a train game it is written as in a record.
#[derive(PartialEq)]
pub struct Script {
    /// The id of the script's lesson.
    pub lesson: &'static str,
    pub style: AnyStyle,
    pub seats: usize,
    /// House rules, as pairs of id and value.
    pub options: &'static [(&'static str, &'static str)],
    /// Who leads the first hand, in place of the style's rule.
    pub leader: Option<Seat>,
    /// For each hand: every seat's tiles and then the top of the stock, with `/` between.
    pub deals: &'static [&'static str],
    pub steps: &'static [ScriptStep],
}

#[derive(Clone, Copy, PartialEq)]
pub struct ScriptStep {
    /// The step's text is the message `lesson-LESSON-NAME`.
    pub name: &'static str,
    /// The moves that are played out before the words are shown.
    pub before: &'static str,
    pub task: StepTask,
    pub highlight: Highlight,
}

pub const fn step(
    name: &'static str,
    before: &'static str,
    task: StepTask,
    highlight: Highlight,
) -> ScriptStep {
    ScriptStep {
        name,
        before,
        task,
        highlight,
    }
}

impl ScriptStep {
    /// The move that the learner must make, if the step asks for one.
    pub fn asked(&self) -> Option<&'static str> {
        match self.task {
            StepTask::Move(text) => Some(text),
            StepTask::Picture(_) | StepTask::Read | StepTask::ReadResult => None,
        }
    }
}

/// What the learner does to reach the next step.
#[derive(Clone, Copy, PartialEq)]
pub enum StepTask {
    /// Reading, over a picture of these tiles.
    Picture(&'static str),
    /// Reading, over the table.
    Read,
    /// Making this move.
    Move(&'static str),
    /// Dismissing the hand's result.
    ReadResult,
}

/// The part of the table that a step's text is about.
#[derive(Clone, Copy, PartialEq)]
pub enum Highlight {
    Nothing,
    Tiles(&'static str),
    /// A part of the Board, by its name in `lesson.css`.
    Part(&'static str),
}

impl Script {
    pub fn rules(&self) -> AnyRules {
        let mut options = BTreeMap::new();
        options.extend(
            self.options
                .iter()
                .map(|&(id, value)| (id.into(), value.into())),
        );
        AnyRules::new(self.style, self.seats, &options).expect("a script's rules can be played")
    }

    /// The match as step `index` shows it. `choices` are the learner's moves so far, which say
    /// which of two equal ends a tile went on. The script makes any move that is missing or wrong.
    pub fn game_at(&self, index: usize, choices: &[String]) -> ScriptMatch {
        let mut game = opening(self);
        let mut choices = choices.iter();
        for (step_index, step) in self.steps.iter().enumerate().take(index + 1) {
            for text in step.before.split_whitespace() {
                play(&mut game, text, None);
            }
            if let StepTask::Move(text) = step.task
                && step_index < index
            {
                play(&mut game, text, choices.next());
            }
        }
        game
    }

    /// How many moves the learner has made on coming to step `index`.
    pub fn choices_before(&self, index: usize) -> usize {
        let earlier = self.steps.iter().take(index);
        earlier.filter_map(ScriptStep::asked).count()
    }
}

/// The tiles that `text` lists.
pub fn tiles(text: &str) -> impl Iterator<Item = Tile> {
    text.split_whitespace().filter_map(|word| word.parse().ok())
}

/// The tile that the script's move `text` lays.
pub fn tile_of(text: &str) -> Option<Tile> {
    text.split('@').next()?.parse().ok()
}
