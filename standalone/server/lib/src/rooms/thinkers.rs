//! The threads where bots think, each at the full strength of its level. Questions of one priority
//! are answered in the order asked, forced or not.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex};
use std::{io, thread};

use dominoes_engine::{Action, View};
use dominoes_module::BotRequest;
use tokio::sync::{mpsc, oneshot};

use super::bot_capacity::BotCapacity;
use super::metrics::Metrics;
use super::world::World;

/// Where a question waits.
#[derive(Clone, Copy)]
pub enum Priority {
    /// An easy or normal bot's, which waits for no search.
    Quick,
    /// A search that its table has reserved time for.
    Reserved,
    /// A search for a match that was resumed on a busy server. It gets the time that is left over.
    Unreserved,
}

struct Job {
    request: BotRequest<View>,
    asked: u64,
    reply: oneshot::Sender<Action>,
}

/// The threads end when this has gone.
pub struct Thinkers {
    /// By priority.
    queues: [mpsc::UnboundedSender<Job>; 3],
    pub capacity: BotCapacity,
}

impl Thinkers {
    pub fn start(world: &Arc<dyn World>, metrics: &Arc<Metrics>, beat: u64) -> io::Result<Self> {
        let spawn = |mut next: Box<dyn FnMut() -> Option<Job> + Send>| {
            let (world, metrics) = (world.clone(), metrics.clone());
            let work = move || {
                while let Some(job) = next() {
                    answer(job, &*world, &metrics, beat);
                }
            };
            thread::Builder::new().name("bot".to_owned()).spawn(work)
        };
        let (quick, mut quick_jobs) = mpsc::unbounded_channel();
        spawn(Box::new(move || quick_jobs.blocking_recv()))?;

        let (reserved, reserved_jobs) = mpsc::unbounded_channel();
        let (unreserved, unreserved_jobs) = mpsc::unbounded_channel();
        let searches = Arc::new(Mutex::new((reserved_jobs, unreserved_jobs)));
        for _ in 0..world.search_threads() {
            let (searches, runtime) = (searches.clone(), tokio::runtime::Handle::current());
            spawn(Box::new(move || {
                let (first, second) = &mut *searches.lock().ok()?;
                runtime.block_on(async {
                    tokio::select! {
                        biased;
                        job = first.recv() => job,
                        job = second.recv() => job,
                    }
                })
            }))?;
        }
        Ok(Self {
            queues: [quick, reserved, unreserved],
            capacity: BotCapacity::new(world.search_threads(), beat),
        })
    }

    pub fn ask(
        &self,
        request: BotRequest<View>,
        priority: Priority,
        now: u64,
    ) -> oneshot::Receiver<Action> {
        let (reply, answer) = oneshot::channel();
        let _ = self.queues[priority as usize].send(Job {
            request,
            asked: now,
            reply,
        });
        answer
    }
}

fn answer(job: Job, world: &dyn World, metrics: &Metrics, beat: u64) {
    if job.reply.is_closed() {
        return;
    }
    let thought = catch_unwind(AssertUnwindSafe(|| world.think(&job.request)));
    let is_late = world.now().saturating_sub(job.asked) > beat;
    metrics.thoughts.inc();
    metrics.late_thoughts.inc_by(is_late.into());
    match thought {
        Ok(Ok(action)) => drop(job.reply.send(action)),
        Ok(Err(error)) => tracing::error!("a bot has no move: {error}"),
        Err(_) => tracing::error!("a bot failed while thinking"),
    }
}
