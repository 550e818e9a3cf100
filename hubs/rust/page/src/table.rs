//! One table: its seats until they are full, and then its game's board.

use dioxus::prelude::*;
use futures_util::future::{Either, select};
use futures_util::{SinkExt, StreamExt};
use game_module_contract::Status;
use gloo_net::websocket::Message;
use gloo_net::websocket::futures::WebSocket;
use gloo_storage::{LocalStorage, Storage};
use hub_games::boards::GameBoard;
use hub_wire::{Frame, Request, Sit, Update};

use crate::lobby::seats_in_words;
use crate::{location, post};

const RETRY_MILLIS: u32 = 2000;

#[component]
pub fn Table(id: ReadSignal<String>) -> Element {
    let key = move || format!("seat/{id}");
    let mut token = use_signal(|| LocalStorage::get::<String>(key()).ok());
    let mut update = use_signal(|| None::<Update>);
    let mut error_message = use_signal(String::new);
    let mut name = use_signal(String::new);

    let mut socket = use_coroutine(move |mut requests: UnboundedReceiver<Request>| async move {
        loop {
            let mut refused = false;
            let on_frame = |frame| match frame {
                Frame::Update(new) => {
                    refused = false;
                    error_message.set(String::new());
                    update.set(Some(new));
                }
                Frame::Error(error) => {
                    refused = true;
                    error_message.set(error.message);
                }
            };
            run_socket(&id.cloned(), token.cloned(), &mut requests, on_frame).await;
            if !refused {
                error_message.set("Reconnecting…".into());
            }
            gloo_timers::future::TimeoutFuture::new(RETRY_MILLIS).await;
        }
    });
    let sit = move |event: FormEvent| async move {
        event.prevent_default();
        match post::<String>(&format!("/api/tables/{id}/seats"), &Sit { name: name() }).await {
            Ok(new_token) => {
                // Where storage is refused, the seat lasts as long as the page.
                let _ = LocalStorage::set(key(), &new_token);
                token.set(Some(new_token));
                socket.restart();
            }
            Err(cause) => error_message.set(cause),
        }
    };

    rsx! {
        if !error_message.read().is_empty() {
            p { role: "alert", "{error_message}" }
        }
        if let Some(Update { table, you, version, view }) = update() {
            if let Some(view) = view {
                GameBoard {
                    game: table.game,
                    view,
                    bots: table.bots,
                    on_action: move |action| socket.send(Request::Act { version, action }),
                }
            } else {
                p { "At this table: {seats_in_words(&table)}. Send the others this page’s address." }
                if you.is_none() {
                    form { onsubmit: sit,
                        label { "Your name" input { oninput: move |event| name.set(event.value()) } }
                        button { "Sit down" }
                    }
                }
            }
            if table.status == Some(Status::Ended) {
                p { a { href: "/api/tables/{id}/reveal", download: "match.json", "Download the match" } }
            }
        }
    }
}

/// Passes requests and frames until the socket closes or fails. The caller reconnects either way.
async fn run_socket(
    id: &str,
    token: Option<String>,
    requests: &mut UnboundedReceiver<Request>,
    mut on_frame: impl FnMut(Frame),
) {
    let Ok(origin) = location().origin() else {
        return;
    };
    let origin = origin.replacen("http", "ws", 1);
    let Ok(mut socket) = WebSocket::open(&format!("{origin}/api/tables/{id}/socket")) else {
        return;
    };
    let text = |request| Message::Text(serde_json::json!(request).to_string());
    let mut sent = socket.send(text(Request::Hello { token })).await;
    while sent.is_ok() {
        match select(socket.next(), requests.next()).await {
            Either::Left((Some(Ok(Message::Text(frame))), _)) => match serde_json::from_str(&frame)
            {
                Ok(frame) => on_frame(frame),
                Err(_) => return,
            },
            Either::Left((Some(Ok(Message::Bytes(_))), _)) => {}
            Either::Right((Some(request), _)) => sent = socket.send(text(request)).await,
            Either::Left((Some(Err(_)) | None, _)) | Either::Right((None, _)) => return,
        }
    }
}
