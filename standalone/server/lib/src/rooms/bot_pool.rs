//! The threads where bots think, each at the full strength of its level. Jobs of one priority are
//! done in the order asked, whether or not the move is forced.

use std::collections::VecDeque;
use std::io;
use std::sync::{Arc, Mutex, PoisonError};

use game_module_contract::{BotRequest, JsonFairGame};
use rayon::{ThreadPool, ThreadPoolBuilder};
use tokio::sync::oneshot;

use super::bot_capacity::BotCapacity;
use super::metrics::Metrics;
use super::world::World;

/// Where a job waits.
#[derive(Clone, Copy, PartialEq)]
pub enum Priority {
    /// The move of a bot that does no search. It has a thread of its own, and waits for no search.
    Quick,
    /// A search that its room has reserved time for.
    Reserved,
    /// A search for a match that was resumed on a busy server. It gets the time that is left over.
    Unreserved,
}

/// One move for a bot to choose.
pub struct BotJob {
    pub game: &'static dyn JsonFairGame,
    pub request: BotRequest<String>,
    pub priority: Priority,
}

type Work = Box<dyn FnOnce() + Send>;

/// The threads end when this is dropped.
pub struct BotPool {
    quick_thread: ThreadPool,
    search_threads: ThreadPool,
    /// The reserved searches that wait, and then the unreserved. Rayon has no priorities of its own.
    searches: Arc<Mutex<[VecDeque<Work>; 2]>>,
    world: Arc<dyn World>,
    metrics: Arc<Metrics>,
    beat: u64,
    pub capacity: BotCapacity,
}

fn start_threads(count: usize) -> io::Result<ThreadPool> {
    let builder = ThreadPoolBuilder::new()
        .num_threads(count)
        .thread_name(|_| "bot".to_owned())
        .panic_handler(|_| tracing::error!("a bot failed while thinking"));
    builder.build().map_err(io::Error::other)
}

impl BotPool {
    pub fn start(world: &Arc<dyn World>, metrics: &Arc<Metrics>, beat: u64) -> io::Result<Self> {
        Ok(Self {
            quick_thread: start_threads(1)?,
            search_threads: start_threads(world.search_threads())?,
            searches: Arc::default(),
            world: Arc::clone(world),
            metrics: Arc::clone(metrics),
            beat,
            capacity: BotCapacity::new(world.search_threads(), beat),
        })
    }

    /// Gives the bot's action, as JSON. The job is skipped if the receiver has been dropped.
    pub fn ask(&self, job: BotJob, now: u64) -> oneshot::Receiver<String> {
        let (reply, answer) = oneshot::channel();
        let (world, metrics) = (Arc::clone(&self.world), Arc::clone(&self.metrics));
        let (priority, due) = (job.priority, now + self.beat);
        let work = move || {
            if reply.is_closed() {
                return;
            }
            let choice = world.think(job.game, &job.request);
            metrics.thoughts.inc();
            metrics.late_thoughts.inc_by((world.now() > due).into());
            match choice {
                Ok(action) => drop(reply.send(action)),
                Err(error) => tracing::error!("a bot has no move: {error}"),
            }
        };
        match priority {
            Priority::Quick => self.quick_thread.spawn_fifo(work),
            Priority::Reserved => self.search(0, Box::new(work)),
            Priority::Unreserved => self.search(1, Box::new(work)),
        }
        answer
    }

    /// Queues a search, and has a thread do whichever search is first in line when it is free.
    fn search(&self, queue: usize, work: Work) {
        let searches = Arc::clone(&self.searches);
        searches.lock().unwrap_or_else(PoisonError::into_inner)[queue].push_back(work);
        self.search_threads.spawn(move || {
            let mut queues = searches.lock().unwrap_or_else(PoisonError::into_inner);
            let first = queues.iter_mut().find_map(VecDeque::pop_front);
            drop(queues);
            first.into_iter().for_each(|work| work());
        });
    }
}
