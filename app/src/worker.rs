//! The page's end of the web worker, which is fetched when it is first given a job.

use std::cell::RefCell;
use std::collections::VecDeque;

use crate::Job;
use futures_channel::oneshot;
use gloo_events::EventListener;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

use crate::browser;

thread_local! {
    static CONNECTION: RefCell<Option<Connection>> = const { RefCell::new(None) };
}

struct Connection {
    worker: Worker,
    /// The worker answers its jobs in order.
    waiting: VecDeque<oneshot::Sender<String>>,
    _listeners: [EventListener; 2],
}

/// Runs a job off the page's thread. `None` if the worker could not be fetched or the job failed;
/// the next job starts a fresh worker.
pub async fn ask<Answer: DeserializeOwned>(job: &Job) -> Option<Answer> {
    let answer = post(&serde_json::to_string(job).ok()?)?.await.ok()?;
    serde_json::from_str(&answer).ok()
}

fn post(job: &str) -> Option<oneshot::Receiver<String>> {
    CONNECTION.with_borrow_mut(|connection| {
        if connection.is_none() {
            *connection = connect();
        }
        let connection = connection.as_mut()?;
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
    Some(Connection {
        worker,
        waiting: VecDeque::new(),
        _listeners: [answered, failed],
    })
}

fn deliver(answer: String) {
    let next = CONNECTION.with_borrow_mut(|connection| connection.as_mut()?.waiting.pop_front());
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
