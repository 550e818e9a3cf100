//! `master`: `hard`'s search, with a learned model as its prior, in its rollouts, and in its reading
//! of the other seats.

pub mod features;
pub mod model;

use std::sync::{Arc, LazyLock};

use dominoes_engine::{Action, Rules, View};

use self::model::Model;
use crate::hard::Hard;
use crate::normal::Family;

/// Its usual budget is `hard`'s, doubled, under any rules.
pub(crate) const EFFORT: u32 = 2;

/// The families that it has a model for.
const LEARNED: [Family; 4] = [
    Family::Pairs,
    Family::BonusPairs,
    Family::NinePairs,
    Family::MarksPairs,
];

/// The `master` level, with a say in how it thinks. Under rules that it has learned nothing for, it
/// is [`Hard`]'s search on master's budget, which is twice as large.
///
/// ```
/// use dominoes_bot::Master;
/// use dominoes_engine::{Match, Secret, Style};
///
/// let game = Match::new(Style::Dominican.into(), Secret::random());
/// let view = game.view(game.turn().expect("a new match has a leader"));
/// assert!(Master::default().work(5_000).decide(&view, 1).is_some());
/// ```
#[derive(Clone)]
#[must_use]
pub struct Master {
    /// Each with its family's place in the list of families.
    models: Arc<[(u8, Model)]>,
    search: Hard,
}

/// As [`Level::Master`](crate::Level::Master) plays. A program that never calls this, nor
/// [`decide`](crate::decide) with a level that could be master, does not carry the weights.
impl Default for Master {
    fn default() -> Self {
        static SHIPPED: LazyLock<Master> = LazyLock::new(|| {
            Master::from_weights(include_bytes!("weights.bin"))
                .expect("the shipped weights are whole")
        });
        SHIPPED.clone()
    }
}

impl Master {
    /// For a program that fetches this release's `src/master/weights.bin` only when it is wanted.
    /// `None` if the bytes are not such a file, or lack any of its models.
    pub fn from_weights(bytes: &[u8]) -> Option<Self> {
        let read = |part: &[u8]| {
            Some((
                part[0],
                Model::from_bytes(&part[1..]).filter(|_| part.len() == 1 + Model::BYTES)?,
            ))
        };
        let models: Arc<[_]> = bytes
            .chunks(1 + Model::BYTES)
            .map(read)
            .collect::<Option<_>>()?;
        let is_there = |&family| models.iter().any(|it| it.0 == family as u8);
        LEARNED.iter().all(is_there).then_some(Self {
            models,
            search: Hard::default(),
        })
    }

    /// As [`Hard::work`]. Where it has a model, a unit takes several times as long.
    pub fn work(self, work: u32) -> Self {
        Self {
            search: self.search.work(work),
            ..self
        }
    }

    /// Whether it has learned to play by these rules.
    pub fn knows(&self, rules: &Rules) -> bool {
        self.model(rules).is_some()
    }

    /// As [`Hard::decide`].
    pub fn decide(&self, view: &View, seed: u64) -> Option<Action> {
        self.search
            .search(view, seed, self.model(&view.rules), EFFORT)
    }

    pub(crate) fn model(&self, rules: &Rules) -> Option<&Model> {
        let family = Family::of(rules) as u8;
        self.models.iter().find(|it| it.0 == family).map(|it| &it.1)
    }
}

impl std::fmt::Debug for Master {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter
            .debug_struct("Master")
            .field("search", &self.search)
            .finish_non_exhaustive()
    }
}
