//! The train games' moves and reasons in the player's language.

use dominoes_bot::trains::review::Reason;
use dominoes_client::Arg;
use dominoes_engine::Seat;
use dominoes_engine::trains::{Action, Place};

use super::explanation::Explanation;
use crate::text::{t, t_with};

/// Puts the moves and reasons of one table into words.
pub struct TrainExplainer {
    /// Each seat's name.
    pub names: Vec<String>,
    /// The seat that is spoken to, if any is.
    pub you: Option<Seat>,
}

impl TrainExplainer {
    /// A move, such as "12-5 on the Mexican train".
    pub fn name_move(&self, action: Action) -> String {
        let (tile, on) = match action {
            Action::Play { tile, on } => (tile, on),
            Action::Draw => return t("review-draw"),
            Action::Pass => return t("review-pass"),
            Action::Stop => return t("train-move-stop"),
        };
        let (id, place) = match on {
            Place::Train(seat) if self.you == Some(seat) => ("train-move-own", String::new()),
            Place::Train(seat) => ("train-move-other", self.names[seat.index()].clone()),
            Place::Mexican => ("train-move-mexican", String::new()),
            Place::Tile(tile) => ("train-move-tile", tile.to_string()),
        };
        let arguments = [("tile", tile.to_string().into()), ("place", place.into())];
        t_with(id, &arguments)
    }

    /// What `better` has over `worse`.
    pub fn why(&self, reason: Reason, better: Action, worse: Action) -> Explanation {
        self.sentence(reason, self.name_move(better), worse)
    }

    /// What is wrong with `worse`, without naming the better move.
    pub fn why_not(&self, reason: Reason, worse: Action) -> Explanation {
        self.sentence(reason, t("train-reason-another-move"), worse)
    }

    fn sentence(&self, reason: Reason, better: String, worse: Action) -> Explanation {
        let (id, mut arguments) = message(reason);
        arguments.push(("better", better.into()));
        arguments.push(("worse", self.name_move(worse).into()));
        Explanation::of(t_with(id, &arguments))
    }
}

fn message(reason: Reason) -> (&'static str, Vec<(&'static str, Arg<'static>)>) {
    let pair = |more: Arg<'static>, fewer| vec![("more", more), ("fewer", fewer)];
    match reason {
        Reason::LongerTrain { better, worse } => {
            ("train-reason-longer", pair(better.into(), worse.into()))
        }
        Reason::LiftsMarker => ("train-reason-marker", Vec::new()),
        Reason::AnotherTile => ("train-reason-another-tile", Vec::new()),
        Reason::UncoveredDouble => ("train-reason-uncovered", Vec::new()),
        Reason::LastOfNumber { number } => ("train-reason-last", vec![("number", number.into())]),
        Reason::Double => ("train-reason-double", Vec::new()),
        Reason::Weight { better, worse } => {
            ("train-reason-weight", pair(better.into(), worse.into()))
        }
    }
}
