//! The page's end of the web worker, which is fetched when it is first given a job.

use std::cell::RefCell;
use std::collections::VecDeque;

use futures_channel::oneshot;
use futures_util::FutureExt;
use futures_util::future::{LocalBoxFuture, Shared, select};
use gloo_events::EventListener;
use gloo_timers::future::TimeoutFuture;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

use crate::browser;

thread_local! {
    static WORKER: RefCell<Option<WorkerHandle>> = const { RefCell::new(None) };
}

/// How long after the worker is first fetched a job waits for it to start.
const START_TIMEOUT_MS: u32 = 1500;

struct WorkerHandle {
    worker: Worker,
    has_started: bool,
    /// This future ends when the worker has started, failed or timed out.
    starting: Shared<LocalBoxFuture<'static, ()>>,
    /// The worker's messages come in order: one as it starts, and then one for each job.
    waiting: VecDeque<oneshot::Sender<String>>,
    _listeners: [EventListener; 2],
}

/// Sends a job to the worker and returns its answer, unless the worker has not started or fails.
pub async fn request(job: &str) -> Option<String> {
    let starting = WORKER.with_borrow_mut(|handle| {
        if handle.is_none() {
            *handle = start();
        }
        Some(handle.as_ref()?.starting.clone())
    });
    starting?.await;
    send(job)?.await.ok()
}

fn send(job: &str) -> Option<oneshot::Receiver<String>> {
    WORKER.with_borrow_mut(|handle| {
        let handle = handle.as_mut().filter(|handle| handle.has_started)?;
        handle.worker.post_message(&job.into()).ok()?;
        let (sender, receiver) = oneshot::channel();
        handle.waiting.push_back(sender);
        Some(receiver)
    })
}

fn start() -> Option<WorkerHandle> {
    let root = browser::document().document_element()?;
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let worker = Worker::new_with_options(&root.get_attribute("data-worker")?, &options).ok()?;
    let on_message = EventListener::new(&worker, "message", |event| {
        match event.unchecked_ref::<MessageEvent>().data().as_string() {
            Some(answer) => receive(answer),
            None => stop(),
        }
    });
    let on_error = EventListener::new(&worker, "error", |_| stop());
    let (sender, started) = oneshot::channel();
    let starting = select(started, TimeoutFuture::new(START_TIMEOUT_MS));
    Some(WorkerHandle {
        worker,
        has_started: false,
        starting: starting.map(drop).boxed_local().shared(),
        waiting: VecDeque::from([sender]),
        _listeners: [on_message, on_error],
    })
}

fn receive(answer: String) {
    let next = WORKER.with_borrow_mut(|handle| {
        let handle = handle.as_mut()?;
        handle.has_started = true;
        handle.waiting.pop_front()
    });
    if let Some(sender) = next {
        // The caller may have left the screen.
        let _ = sender.send(answer);
    }
}

/// Ends the worker. Each job that was waiting gets no answer, and the next starts a new worker.
fn stop() {
    if let Some(handle) = WORKER.take() {
        handle.worker.terminate();
    }
}
