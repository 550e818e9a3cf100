//! A room's requests and sockets, carried over the [relay](super::relay) to the server that holds it.
//!
//! A call begins with a [`Question`] and its [`Answer`]. If those connect a socket, the client's
//! messages and the room's follow. Servers of two releases meet during an upgrade, so add to these
//! types and change nothing in them.

use std::time::Duration;

use dominoes_protocol::{ErrorCode, Problem};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tokio::sync::{mpsc, oneshot};

use super::relay::{Call, CallEnded, report_unreadable};
use super::secrets::TokenHash;
use super::services::Services;
use super::task::{
    Command, EntryMethod, Hello, Outgoing, Request, RoomHandle, RoomOverview, SocketHandle,
};
use super::{limits, problem};

/// Text for a client is JSON, and is sent as it is. Any other [`Outgoing`] follows this mark.
const NOT_TEXT: char = '!';

#[derive(Serialize, Deserialize)]
enum Question {
    Info,
    Enter(EntryMethod, TokenHash),
    Connect(Hello),
}

#[derive(Serialize, Deserialize)]
enum Answer {
    Info(Box<RoomOverview>),
    Entered,
    Connected,
    Refused(Problem),
}

/// The caller's end. It gives the request back if the holder has let go of the room, and the request
/// can safely be made again.
pub async fn forward(mut call: Call, request: Request, services: &Services) -> Result<(), Request> {
    call.send(&to_json(&match &request {
        Request::Info(_) => Question::Info,
        Request::Enter(method, token, _) => Question::Enter(method.clone(), token.clone()),
        Request::Connect(hello, ..) => Question::Connect(hello.clone()),
    }));
    let reply = tokio::time::timeout(Duration::from_millis(limits::IO_TIMEOUT), call.receive());
    let answer = match services.stopping.run_until_cancelled(reply).await {
        Some(Ok(Ok(text))) => from_json(&text),
        // A join may have been stored, and must not be made twice.
        Some(Ok(Err(CallEnded::ServerGone))) if !matches!(request, Request::Enter(..)) => {
            return Err(request);
        }
        Some(Ok(Err(_)) | Err(_)) | None => None,
    };
    match (request, answer) {
        (Request::Info(reply), Some(Answer::Info(info))) => drop(reply.send(Ok(*info))),
        (Request::Enter(.., reply), Some(Answer::Entered)) => drop(reply.send(Ok(()))),
        (Request::Connect(_, outbox, reply), Some(Answer::Connected)) => {
            let (room, commands) = RoomHandle::new();
            services
                .tasks
                .spawn(stand_in_for_room(call, commands, outbox));
            drop(reply.send(Ok(SocketHandle { room, id: 0 })));
        }
        (request, Some(Answer::Refused(problem))) if problem.code == ErrorCode::ShuttingDown => {
            return Err(request);
        }
        (request, Some(Answer::Refused(problem))) => request.refuse(problem),
        (request, _) => request.refuse(problem::not_served()),
    }
    Ok(())
}

/// To one socket on the caller's server, this task is the room's.
async fn stand_in_for_room(
    mut call: Call,
    mut commands: mpsc::Receiver<Command>,
    outbox: mpsc::Sender<Outgoing>,
) {
    loop {
        tokio::select! {
            biased;
            received = call.receive() => {
                let outgoing = received.ok().and_then(|text| match text.strip_prefix(NOT_TEXT) {
                    Some(json) => from_json(json),
                    None => Some(Outgoing::Text(text)),
                });
                if outgoing.is_none_or(|outgoing| outbox.try_send(outgoing).is_err()) {
                    return;
                }
            }
            command = commands.recv() => {
                // The only other command that a socket sends says that it has closed.
                let Some(Command::Message(_, message, code)) = command else {
                    return;
                };
                call.send(&to_json(&(message, code)));
            }
        }
    }
}

/// The holder's end. `deliver` takes a request to the room, as it would for a route or a socket.
pub async fn answer<Delivery: Future<Output = ()>>(
    mut call: Call,
    services: &Services,
    deliver: impl FnOnce(Request) -> Delivery,
) {
    let question = services.stopping.run_until_cancelled(call.receive()).await;
    let Some(question) = question.and_then(|text| from_json(&text.ok()?)) else {
        return;
    };
    let answer = match question {
        Question::Info => ask(deliver, Request::Info)
            .await
            .map(|info| Answer::Info(Box::new(info))),
        Question::Enter(method, token) => {
            ask(deliver, |reply| Request::Enter(method, token, reply))
                .await
                .map(|()| Answer::Entered)
        }
        Question::Connect(hello) => {
            let (outbox, outgoing) = mpsc::channel(limits::BACKLOG);
            match ask(deliver, |reply| Request::Connect(hello, outbox, reply)).await {
                Ok(handle) => {
                    call.send(&to_json(&Answer::Connected));
                    services.metrics.relayed_sockets.inc();
                    stand_in_for_socket(call, &handle, outgoing).await;
                    services.metrics.relayed_sockets.dec();
                    return handle.disconnect().await;
                }
                Err(problem) => Err(problem),
            }
        }
    };
    call.send(&to_json(&answer.unwrap_or_else(Answer::Refused)));
}

/// To the room, this task is one more socket.
async fn stand_in_for_socket(
    mut call: Call,
    handle: &SocketHandle,
    mut outgoing: mpsc::Receiver<Outgoing>,
) {
    loop {
        tokio::select! {
            biased;
            message = outgoing.recv() => match message {
                Some(Outgoing::Text(text)) => call.send(&text),
                Some(other) => call.send(&format!("{NOT_TEXT}{}", to_json(&other))),
                None => return,
            },
            received = call.receive() => {
                let Ok(text) = received else {
                    return;
                };
                if let Some((message, code)) = from_json(&text) {
                    handle.forward(message, code).await;
                }
            }
        }
    }
}

/// Makes a request, delivers it, and waits for its reply.
pub async fn ask<T, Delivery: Future<Output = ()>>(
    deliver: impl FnOnce(Request) -> Delivery,
    request: impl FnOnce(oneshot::Sender<Result<T, Problem>>) -> Request,
) -> Result<T, Problem> {
    let (reply, answer) = oneshot::channel();
    // This is boxed so that a socket's task does not carry the memory for it all its life.
    Box::pin(deliver(request(reply))).await;
    // Silence is no proof that the room has gone, and a client that was told so would stop trying.
    answer.await.map_err(|_| problem::not_served())?
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a relayed message has only string keys")
}

fn from_json<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_json::from_str(text)
        .inspect_err(|_| report_unreadable())
        .ok()
}
