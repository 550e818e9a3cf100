//! The threads where bots think. Questions are answered in the order asked, forced or not, and the
//! longer one has waited the less work it gets, so the line never grows to a beat.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, mpsc};
use std::thread::{self, available_parallelism};

use dominoes_engine::{Action, View};
use dominoes_module::BotRequest;
use tokio::sync::oneshot;

use super::metrics::Metrics;
use super::world::World;

/// The least wait that halves the work, in milliseconds. A very short beat is no reason to play badly.
const LEAST_STEP: u64 = 50;
const STEPS_IN_A_BEAT: u64 = 16;

struct Job {
    request: BotRequest<View>,
    asked: u64,
    reply: oneshot::Sender<Action>,
}

/// The threads end when this has gone.
pub struct Thinkers(mpsc::Sender<Job>);

impl Thinkers {
    /// One core is left for the network, where there are two or more.
    pub fn start(world: &Arc<dyn World>, metrics: &Arc<Metrics>, beat: u64) -> io::Result<Self> {
        let (jobs, queue) = mpsc::channel();
        let queue = Arc::new(Mutex::new(queue));
        for _ in 1..available_parallelism().map_or(1, usize::from).max(2) {
            let (queue, world, metrics) = (queue.clone(), world.clone(), metrics.clone());
            let next = move || queue.lock().ok()?.recv().ok();
            thread::Builder::new()
                .name("bot".to_owned())
                .spawn(move || {
                    while let Some(job) = next() {
                        answer(job, &*world, &metrics, beat);
                    }
                })?;
        }
        Ok(Self(jobs))
    }

    pub fn ask(&self, request: BotRequest<View>, now: u64) -> oneshot::Receiver<Action> {
        let (reply, answer) = oneshot::channel();
        let _ = self.0.send(Job {
            request,
            asked: now,
            reply,
        });
        answer
    }
}

fn answer(job: Job, world: &dyn World, metrics: &Metrics, beat: u64) {
    let waited = || world.now().saturating_sub(job.asked);
    let steps = waited() / LEAST_STEP.max(beat / STEPS_IN_A_BEAT);
    let halvings = u8::try_from(steps).unwrap_or(u8::MAX);
    let thought = catch_unwind(AssertUnwindSafe(|| world.think(&job.request, halvings)));
    metrics.thoughts.inc();
    metrics.hurried_thoughts.inc_by((halvings > 0).into());
    metrics.late_thoughts.inc_by((waited() > beat).into());
    match thought {
        Ok(Ok(action)) => drop(job.reply.send(action)),
        Ok(Err(error)) => tracing::error!("a bot has no move: {error}"),
        Err(_) => tracing::error!("a bot failed while thinking"),
    }
}
