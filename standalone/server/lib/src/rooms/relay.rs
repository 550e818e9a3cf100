//! Calls between servers, so that any server can take a request for what another one holds.
//!
//! A call is a stream of text in both directions, from one server to the holder of a [`Key`]. The
//! relay knows nothing of what the text says. Servers of two releases meet during an upgrade, so
//! the format of a frame must stay as it is: a call's number, a space, a verb, and any text.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use tokio::sync::mpsc;

use super::limits;
use super::store::{ClusterEvent, Key, ServerId};

/// The verb that begins a call. Its text is the key.
const OPEN: &str = "o";
const MESSAGE: &str = "m";
const CLOSE: &str = "c";

/// Sends one frame to another server.
type Transport = Box<dyn Fn(&ServerId, String) + Send + Sync>;

/// The other server, and the call's number. A caller counts its calls up from 1, and the holder
/// knows each by the negative number, so calls in opposite directions never share an id.
type CallId = (ServerId, i64);

pub struct Relay {
    transport: Transport,
    calls: Mutex<Calls>,
}

#[derive(Default)]
struct Calls {
    last_number: i64,
    open: HashMap<CallId, OpenCall>,
}

struct OpenCall {
    began: Instant,
    inbox: mpsc::Sender<Result<String, CallEnded>>,
}

/// Either end of a call. Dropping it closes the call.
pub struct Call {
    relay: Arc<Relay>,
    id: CallId,
    inbox: mpsc::Receiver<Result<String, CallEnded>>,
}

#[derive(Debug, PartialEq)]
pub enum CallEnded {
    /// The other end closed the call, or this end fell too far behind in reading it.
    Closed,
    /// The session of one of the two servers ended, and its leases with it.
    ServerGone,
}

impl Relay {
    pub fn new(transport: impl Fn(&ServerId, String) + Send + Sync + 'static) -> Arc<Self> {
        Arc::new(Self {
            transport: Box::new(transport),
            calls: Mutex::default(),
        })
    }

    /// Begins a call to the server that holds a key.
    pub fn call(self: &Arc<Self>, holder: ServerId, key: &Key) -> Call {
        let number = {
            let mut calls = self.calls();
            calls.last_number += 1;
            calls.last_number
        };
        let call = self.add_call((holder, number));
        self.send(&call.id, OPEN, &key.to_string());
        call
    }

    /// Passes other servers' messages to their calls, and each new call to `accept`.
    pub async fn run(
        self: Arc<Self>,
        mut events: mpsc::UnboundedReceiver<ClusterEvent>,
        accept: impl Fn(Key, Call),
    ) {
        while let Some(event) = events.recv().await {
            match event {
                ClusterEvent::Message { from, text } => self.receive(from, &text, &accept),
                ClusterEvent::LiveServers { live, as_of } => self.end_calls_of_gone(&live, as_of),
            }
        }
    }

    fn receive(self: &Arc<Self>, from: ServerId, frame: &str, accept: impl Fn(Key, Call)) {
        let Some((number, verb, text)) = parse_frame(frame) else {
            return report_unreadable();
        };
        let id = (from, number);
        match verb {
            OPEN => match Key::parse(text) {
                Some(key) => accept(key, self.add_call(id)),
                None => report_unreadable(),
            },
            MESSAGE => {
                let mut calls = self.calls();
                let is_behind = |call: &OpenCall| call.inbox.try_send(Ok(text.to_owned())).is_err();
                if calls.open.get(&id).is_some_and(is_behind) {
                    calls.open.remove(&id);
                    self.send(&id, CLOSE, "");
                }
            }
            CLOSE => drop(self.calls().open.remove(&id)),
            _ => report_unreadable(),
        }
    }

    /// A call that began after `as_of` may be with a server that is too new to be in `live`.
    fn end_calls_of_gone(&self, live: &HashSet<ServerId>, as_of: Instant) {
        let has_gone = |(server, _): &CallId, call: &mut OpenCall| {
            call.began < as_of && !live.contains(server)
        };
        for (_, call) in self.calls().open.extract_if(has_gone) {
            // If the inbox is full, its reader sees the call as closed.
            let _ = call.inbox.try_send(Err(CallEnded::ServerGone));
        }
    }

    fn add_call(self: &Arc<Self>, id: CallId) -> Call {
        let (sender, inbox) = mpsc::channel(limits::BACKLOG);
        let open = OpenCall {
            began: Instant::now(),
            inbox: sender,
        };
        self.calls().open.insert(id.clone(), open);
        Call {
            relay: Arc::clone(self),
            id,
            inbox,
        }
    }

    fn send(&self, (server, number): &CallId, verb: &str, text: &str) {
        (self.transport)(server, format!("{} {verb}{text}", number.wrapping_neg()));
    }

    fn calls(&self) -> MutexGuard<'_, Calls> {
        self.calls.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Call {
    /// PostgreSQL may log the text, so it must hold no token and no secret code.
    pub fn send(&self, text: &str) {
        self.relay.send(&self.id, MESSAGE, text);
    }

    pub async fn receive(&mut self) -> Result<String, CallEnded> {
        self.inbox.recv().await.unwrap_or(Err(CallEnded::Closed))
    }
}

impl Drop for Call {
    fn drop(&mut self) {
        if self.relay.calls().open.remove(&self.id).is_some() {
            self.relay.send(&self.id, CLOSE, "");
        }
    }
}

/// Gives a frame's number, verb and text.
fn parse_frame(frame: &str) -> Option<(i64, &str, &str)> {
    let (number, rest) = frame.split_once(' ')?;
    let (verb, text) = rest.split_at_checked(1)?;
    Some((number.parse().ok()?, verb, text))
}

pub fn report_unreadable() {
    tracing::warn!("another server sent what this release cannot read");
}

#[cfg(test)]
mod tests;
