//! The line games' part in a [`Reviewer`].

use dominoes_engine::{Action, LineGames, Match, Rules, View};

use super::grade::{Grade, grade_with};
use super::outlook::Forecaster;
use crate::base::review::outlook::Outlook;
use crate::base::review::reviewer::{self, Judge, ReviewFamily};
use crate::line::coach::{Example, example};
use crate::line::master::Master;

/// Reviews a line game's hands one at a time: see [`family::Reviewer`](reviewer::Reviewer).
pub type Reviewer = reviewer::Reviewer<LineGames>;

#[derive(Clone, Debug)]
pub struct LineJudge {
    forecaster: Forecaster,
    seed: u64,
    master: Option<Master>,
}

impl ReviewFamily for LineGames {
    type Judge = LineJudge;
}

impl Judge<LineGames> for LineJudge {
    fn new(rules: &Rules, seed: u64) -> Self {
        Self {
            forecaster: Forecaster::new(rules, seed),
            seed,
            master: None,
        }
    }

    fn grade(&self, view: &View, played: Action) -> Option<Grade> {
        grade_with(view, played, self.seed, self.master.as_ref())
    }

    fn outlook(&self, dealt: &Match, moves: &[Action]) -> Option<Outlook> {
        self.forecaster.outlook(dealt.round(), moves)
    }
}

impl Reviewer {
    /// Has master grade the choices in place of hard. Master uses its model, or where it has none,
    /// twice as many deals. The review then takes two to several times as long.
    #[must_use]
    pub fn judged_by(mut self, master: Master) -> Self {
        self.judge.master = Some(master);
        self
    }

    /// For one of this record's grades, a typical way that the hand goes after the move that was played
    /// and after the best move.
    pub fn example(&self, grade: &Grade) -> Option<Example> {
        let (dealt, moves) = self.dealt(grade.hand)?;
        let mut before_each = dealt.versions(moves.iter().copied());
        let view = before_each.nth(grade.move_index)?.view(grade.seat);
        example(&view, grade.played, grade.best, self.judge.seed)
    }
}
