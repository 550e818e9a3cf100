//! What the measures need of each family of games.

use dominoes_bot::family::ReviewFamily;
use dominoes_bot::internals::Forecaster;
use dominoes_bot::review::{DEFAULT_SEED, Grade, Outlook};
use dominoes_bot::{family, review, trains};
use dominoes_engine::family::Match;
use dominoes_engine::trains::{self as train_games, TrainGames};
use dominoes_engine::{Action, LineGames, Rules, Style, View};

pub trait MeasuredFamily: ReviewFamily {
    /// Each style, at its usual table.
    fn tables() -> Vec<Self::Rules>;

    fn grade(view: &Self::View, played: Self::Action) -> Option<family::Grade<Self>>;

    /// A function that gives the review's outlook from a hand as it was dealt and some of its moves.
    fn forecaster(rules: &Self::Rules)
    -> impl Fn(&Match<Self>, &[Self::Action]) -> Option<Outlook>;
}

impl MeasuredFamily for LineGames {
    fn tables() -> Vec<Rules> {
        Style::ALL.iter().map(|&style| style.into()).collect()
    }

    fn grade(view: &View, played: Action) -> Option<Grade> {
        review::grade(view, played, DEFAULT_SEED)
    }

    fn forecaster(rules: &Rules) -> impl Fn(&Match<Self>, &[Action]) -> Option<Outlook> {
        let forecaster = Forecaster::new(rules, DEFAULT_SEED);
        move |dealt, moves| forecaster.outlook(dealt.round(), moves)
    }
}

impl MeasuredFamily for TrainGames {
    fn tables() -> Vec<Self::Rules> {
        train_games::Style::ALL
            .iter()
            .map(|&style| style.into())
            .collect()
    }

    fn grade(view: &Self::View, played: Self::Action) -> Option<family::Grade<Self>> {
        trains::review::grade(view, played, DEFAULT_SEED)
    }

    fn forecaster(_: &Self::Rules) -> impl Fn(&Match<Self>, &[Self::Action]) -> Option<Outlook> {
        |dealt, moves| trains::internals::outlook(dealt, moves, DEFAULT_SEED)
    }
}
