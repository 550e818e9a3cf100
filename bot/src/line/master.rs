//! The `master` level. It is `hard`'s search, with a learned model to rank the moves, to play in the
//! rollouts and to read the other seats' plays.

use std::fmt;
use std::sync::{Arc, LazyLock};

use dominoes_engine::{Action, Rules, View};

use super::hard::Hard;
use super::model::file::{WeightsError, read_models};
use super::model::network::Model;
use super::normal::Family;

/// Master's default budget is this many times hard's.
pub const MASTER_EFFORT: u32 = 2;

/// The `master` level, with a budget that can be changed. Under rules for which it has no model, it
/// is [`Hard`]'s search with twice the budget.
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
    models: Arc<[(Family, Model)]>,
    search: Hard,
}

/// The default plays as [`Level::Master`](crate::Level::Master) does, with the weights built in. A
/// program carries those weights only if it calls this, or calls [`decide`](crate::decide) with a
/// level that could be master.
impl Default for Master {
    fn default() -> Self {
        static BUILT_IN: LazyLock<Master> = LazyLock::new(|| {
            // The file is outside `line/` because programs copy it from its documented path.
            Master::from_weights(include_bytes!("../master/weights.bin"))
                .expect("the built-in weights are valid")
        });
        BUILT_IN.clone()
    }
}

impl Master {
    /// Reads a weights file, such as this crate's `src/master/weights.bin`, so that a program can fetch
    /// the weights only when it needs them. The files of earlier releases are read too.
    ///
    /// # Errors
    /// The bytes are not a whole weights file with all four of master's models.
    ///
    /// ```
    /// use dominoes_bot::{Master, WeightsError};
    ///
    /// let error = Master::from_weights(b"<!doctype html>").unwrap_err();
    /// assert_eq!(error, WeightsError::NotWeights);
    /// ```
    pub fn from_weights(bytes: &[u8]) -> Result<Self, WeightsError> {
        Ok(Self {
            models: read_models(bytes)?.into(),
            search: Hard::default(),
        })
    }

    /// Sets the budget, as [`Hard::work`] does. With a model, a unit of work takes several times as long.
    pub fn work(self, work: u32) -> Self {
        Self {
            search: self.search.work(work),
            ..self
        }
    }

    /// Whether master has a model for these rules.
    pub fn knows(&self, rules: &Rules) -> bool {
        self.model(rules).is_some()
    }

    /// The move of the seat on turn, or `None` in the same cases as [`Hard::decide`].
    pub fn decide(&self, view: &View, seed: u64) -> Option<Action> {
        let model = self.model(&view.rules);
        self.search.search(view, seed, model, MASTER_EFFORT)
    }

    pub(super) fn model(&self, rules: &Rules) -> Option<&Model> {
        let wanted = Family::of(rules);
        let mut models = self.models.iter();
        models.find_map(|(family, model)| (*family == wanted).then_some(model))
    }
}

impl fmt::Debug for Master {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Master")
            .field("search", &self.search)
            .finish_non_exhaustive()
    }
}
