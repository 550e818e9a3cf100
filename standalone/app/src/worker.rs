//! The page's end of the web worker, which is fetched when it is first given a job.

use std::cell::RefCell;
use std::collections::VecDeque;

use futures_channel::oneshot;
use futures_util::FutureExt;
use futures_util::future::{LocalBoxFuture, Shared, select};
use gloo_events::EventListener;
use gloo_timers::future::TimeoutFuture;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

use crate::{Job, browser};

thread_local! {
    static CONNECTION: RefCell<Option<Connection>> = const { RefCell::new(None) };
}

/// How long after the worker is first fetched a job waits for it.
const START_PATIENCE_MS: u32 = 1500;

struct Connection {
    worker: Worker,
    has_started: bool,
    /// Ends when it has started or failed, or has had long enough.
    starting: Shared<LocalBoxFuture<'static, ()>>,
    /// The worker's messages come in order: one as it starts, then one for each job.
    waiting: VecDeque<oneshot::Sender<String>>,
    _listeners: [EventListener; 2],
}

/// Runs a job off the page's thread. While the worker cannot be had, as when its download fails or
/// hangs, the page does the same work itself: less smoothly, with the same answer.
pub async fn ask<Answer: DeserializeOwned>(job: Job) -> Option<Answer> {
    let answer = match ask_worker(&job).await {
        Some(answer) => answer,
        None => {
            // A task of its own, so that the page can paint between jobs.
            TimeoutFuture::new(0).await;
            job.run().ok()?
        }
    };
    serde_json::from_str(&answer).ok()
}

async fn ask_worker(job: &Job) -> Option<String> {
    let starting = CONNECTION.with_borrow_mut(|connection| {
        if connection.is_none() {
            *connection = connect();
        }
        Some(connection.as_ref()?.starting.clone())
    });
    starting?.await;
    post(&serde_json::to_string(job).ok()?)?.await.ok()
}

fn post(job: &str) -> Option<oneshot::Receiver<String>> {
    CONNECTION.with_borrow_mut(|connection| {
        let connection = connection.as_mut().filter(|it| it.has_started)?;
        connection.worker.post_message(&job.into()).ok()?;
        let (sender, receiver) = oneshot::channel();
        connection.waiting.push_back(sender);
        Some(receiver)
    })
}

fn connect() -> Option<Connection> {
    let root = browser::document().document_element()?;
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let worker = Worker::new_with_options(&root.get_attribute("data-worker")?, &options).ok()?;
    let answered = EventListener::new(&worker, "message", |event| {
        match event.unchecked_ref::<MessageEvent>().data().as_string() {
            Some(answer) => deliver(answer),
            None => disconnect(),
        }
    });
    let failed = EventListener::new(&worker, "error", |_| disconnect());
    let (sender, started) = oneshot::channel();
    let starting = select(started, TimeoutFuture::new(START_PATIENCE_MS));
    Some(Connection {
        worker,
        has_started: false,
        starting: starting.map(drop).boxed_local().shared(),
        waiting: VecDeque::from([sender]),
        _listeners: [answered, failed],
    })
}

fn deliver(answer: String) {
    let next = CONNECTION.with_borrow_mut(|connection| {
        let connection = connection.as_mut()?;
        connection.has_started = true;
        connection.waiting.pop_front()
    });
    if let Some(sender) = next {
        // Whoever asked may have left the screen.
        let _ = sender.send(answer);
    }
}

fn disconnect() {
    if let Some(connection) = CONNECTION.take() {
        connection.worker.terminate();
    }
}
