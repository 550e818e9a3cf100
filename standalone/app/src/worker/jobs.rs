//! The jobs that the page gives to its worker, each as an `async` function.

use std::cell::RefCell;

use dominoes_bot::coach::{self, Example, Hint};
use dominoes_bot::review::{self, DEFAULT_SEED, Grade, HandReview, Reviewer};
use dominoes_bot::trains::review as train_review;
use dominoes_bot::{Hard, Level, Master};
use dominoes_engine::{Action, Record, Seat, View, trains};
use gloo_timers::future::TimeoutFuture;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::connection;
use crate::browser;

/// From each job's one declaration, makes its message, the page's function that sends it and the
/// worker's code that answers it. The two ends therefore agree on the types.
macro_rules! jobs {
    ($(
        $(#[$doc:meta])*
        $variant:ident: fn $name:ident($($argument:ident: $type:ty),+) -> Option<$answer:ty> = $work:expr;
    )+) => {
        /// A message from the page to the worker.
        #[derive(Serialize, Deserialize)]
        enum Job {
            $($variant($($type),+)),+
        }

        impl Job {
            fn answer(self) -> serde_json::Result<String> {
                match self {
                    $(Self::$variant($($argument),+) => serde_json::to_string::<Option<$answer>>(&$work)),+
                }
            }
        }

        $(
            $(#[$doc])*
            pub async fn $name($($argument: $type),+) -> Option<$answer> {
                ask(Job::$variant($($argument),+)).await
            }
        )+
    };
}

jobs! {
    /// The hard bot's move.
    Hard: fn hard_move(view: Box<View>, seed: u32) -> Option<Action>
        = Hard::default().decide(&view, seed.into());

    /// The master bot's move. There is none until a call has brought its `weights`, in hexadecimal.
    Master: fn master_move(view: Box<View>, seed: u32, weights: Option<String>) -> Option<Action>
        = decide_as_master(&view, seed, weights);

    /// The review of one `hand` of a match, counted from 0. With a `seat`, only that seat is graded.
    Review: fn review_hand(record: Box<Record>, hand: usize, seat: Option<Seat>) -> Option<HandReview>
        = review_with_cache(record, hand, seat);

    /// The best move of the seat on turn.
    Hint: fn hint(view: Box<View>) -> Option<Hint>
        = coach::hint(&view, DEFAULT_SEED);

    /// The grade of a move of the seat on turn.
    Grade: fn grade(view: Box<View>, played: Action) -> Option<Grade>
        = review::grade(&view, played, DEFAULT_SEED);

    /// A worse move of the seat on turn and a better one, each played out.
    Example: fn example(view: Box<View>, worse: Action, better: Action) -> Option<Example>
        = coach::example(&view, worse, better, DEFAULT_SEED);

    /// The hard bot's move at a train game.
    HardTrains: fn hard_train_move(view: Box<trains::View>, seed: u32) -> Option<trains::Action>
        = dominoes_bot::trains::decide(&view, Level::Hard, seed.into());

    /// The review of one `hand` of a train game, counted from 0.
    ReviewTrains: fn review_train_hand(record: Box<trains::Record>, hand: usize) -> Option<train_review::HandReview>
        = train_review::Reviewer::new(&record, DEFAULT_SEED).ok().and_then(|reviewer| reviewer.hand(hand));

    /// The grade of a move of the seat on turn at a train game.
    GradeTrains: fn grade_train_move(view: Box<trains::View>, played: trains::Action) -> Option<train_review::Grade>
        = train_review::grade(&view, played, DEFAULT_SEED);
}

/// Takes a job as JSON, does the work, and returns the answer as JSON.
pub fn run(job: &str) -> serde_json::Result<String> {
    serde_json::from_str::<Job>(job)?.answer()
}

async fn ask<Answer: DeserializeOwned>(job: Job) -> Option<Answer> {
    let answer = answer_as_json(job).await;
    let answer = answer.and_then(|json| serde_json::from_str::<Option<Answer>>(&json));
    answer.unwrap_or_else(|error| {
        browser::log_warning(&error);
        None
    })
}

/// While the worker cannot be had, as when its download fails or hangs, the page does the same
/// work itself. That is less smooth, and gives the same answer.
async fn answer_as_json(job: Job) -> serde_json::Result<String> {
    let job = serde_json::to_string(&job)?;
    if let Some(answer) = connection::request(&job).await {
        return Ok(answer);
    }
    // The job gets a task of its own, so that the page can paint between jobs.
    TimeoutFuture::new(0).await;
    run(&job)
}

fn decide_as_master(view: &View, seed: u32, weights: Option<String>) -> Option<Action> {
    thread_local! {
        static MASTER: RefCell<Option<Master>> = const { RefCell::new(None) };
    }
    MASTER.with_borrow_mut(|master| {
        if let Some(weights) = weights {
            let read = Master::from_weights(&hex::decode(weights).ok()?);
            *master = read.map_err(|error| browser::log_warning(&error)).ok();
        }
        master.as_ref()?.decide(view, seed.into())
    })
}

/// A match's hands come one job at a time, so its reviewer is kept between jobs.
fn review_with_cache(record: Box<Record>, hand: usize, seat: Option<Seat>) -> Option<HandReview> {
    thread_local! {
        static CACHE: RefCell<Option<(Box<Record>, Reviewer)>> = const { RefCell::new(None) };
    }
    CACHE.with_borrow_mut(|cache| {
        if cache.as_ref().is_none_or(|(cached, _)| *cached != record) {
            let reviewer = Reviewer::new(&record, DEFAULT_SEED).ok()?;
            *cache = Some((record, reviewer));
        }
        let (_, reviewer) = cache.as_ref()?;
        seat.map_or_else(|| reviewer.hand(hand), |seat| reviewer.hand_of(seat, hand))
    })
}
