//! The scripted part of a lesson: stated deals, played a step at a time through the engine.

use dominoes_engine::{Action, Deal, Match, Rules, Seat, Secret, Setup, Style, Tile, TileSet};

/// The learner sits here at every step, so the others keep their places and colours.
pub const LEARNER: Seat = Seat::ALL[0];

/// The deals and steps of a lesson. A move is written as `draw`, `pass`, or a tile whose first half
/// is the one that joins the line.
#[derive(PartialEq)]
pub struct Script {
    /// The id of the script's lesson.
    pub lesson: &'static str,
    pub style: Style,
    pub seats: usize,
    /// Who leads the first hand with any tile, in place of the style's rule.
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
    /// A part of the Board, by its name in `learn.css`.
    Part(&'static str),
}

impl Script {
    pub fn rules(&self) -> Rules {
        Rules::new(self.style, self.seats, [("", ""); 0]).expect("the style seats that many")
    }

    /// The match as step `index` shows it. `choices` are the learner's moves so far, which say
    /// which of two equal ends a tile went on. The script makes any move that is missing or wrong.
    pub fn game_at(&self, index: usize, choices: &[Action]) -> Match {
        let mut game = self.opening();
        let mut choices = choices.iter().copied();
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
        earlier
            .filter(|step| matches!(step.task, StepTask::Move(_)))
            .count()
    }

    fn opening(&self) -> Match {
        let rules = self.rules();
        let deal = |(hand, text): (usize, &&str)| {
            let mut piles = text.split('/').map(tiles);
            let hands = piles.by_ref().take(self.seats);
            let hands: Vec<TileSet> = hands.map(TileSet::from_iter).collect();
            let top: Vec<Tile> = piles.flatten().collect();
            let rest = rules.set().tiles() - text.split('/').flat_map(tiles).collect();
            let stock: Vec<Tile> = top.into_iter().chain(rest).collect();
            let deal = Deal::new(&hands, &stock).expect("a script has no tile twice");
            deal.with_leader(self.leader.filter(|_| hand == 0))
        };
        Setup::new(rules, Secret::new([0; 32]))
            .id(self.lesson)
            .deals(self.deals.iter().enumerate().map(deal))
            .start()
            .expect("a script's deals suit its rules")
    }
}

/// The tiles that `text` lists.
pub fn tiles(text: &str) -> impl Iterator<Item = Tile> {
    text.split_whitespace().filter_map(|word| word.parse().ok())
}

/// The legal actions that make the script's move `text`.
pub fn ways_to_make(game: &Match, text: &str) -> Vec<Action> {
    let round = game.round();
    let tile = tiles(text).next();
    let joins = |arm| {
        let number = round.ends().number(arm);
        number.is_some_and(|number| text.starts_with(&number.to_string()))
    };
    let is_meant = |action: &Action| match *action {
        Action::Play { tile: laid, arm } => Some(laid) == tile && arm.is_none_or(joins),
        Action::Draw | Action::Pass | Action::HandOver => action.to_string() == text,
    };
    round.legal_actions().filter(is_meant).collect()
}

fn play(game: &mut Match, text: &str, chosen: Option<Action>) {
    let ways = ways_to_make(game, text);
    let action = chosen.filter(|action| ways.contains(action));
    let action = action.or(ways.first().copied());
    game.play(action.expect("a script's moves are legal"))
        .expect("the action is legal");
}
