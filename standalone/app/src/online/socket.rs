//! One WebSocket and its heartbeat. A dead connection often sends no close event, so the socket
//! pings the server and times out.

use dominoes_protocol::Unreadable;
use futures_channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use futures_util::StreamExt;
use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use wasm_bindgen::JsCast;
use web_sys::{EventTarget, MessageEvent, WebSocket};

use super::api;
use super::messages::{ClientMessage, Reader, ServerMessage, is_of_one_family};
use crate::browser;

const TICK_MS: u32 = 1000;
/// How long the socket may be idle before a ping.
const IDLE_MS: u64 = 5000;
/// How long a hello or a ping may go unanswered.
const TIMEOUT_MS: u64 = 8000;
/// How long an answer may take before the player is told that the connection is slow.
const SLOW_MS: u64 = 2000;

enum Event {
    Opened,
    Text(String),
    Closed,
    Tick,
    /// The player has acted, or the page is visible again, so the connection must be checked.
    CheckAlive,
}

pub enum Received {
    Message(ServerMessage),
    /// The server has been silent for longer than an answer takes.
    Silence,
}

/// The sending half, which does nothing once the socket has closed.
#[derive(Clone)]
pub struct SocketWriter(WebSocket, UnboundedSender<Event>);

impl SocketWriter {
    /// Sends a message and then a ping, because not every message has an answer.
    pub fn send(&self, message: &ClientMessage) {
        self.write(message);
        let _ = self.1.unbounded_send(Event::CheckAlive);
    }

    fn write(&self, message: &ClientMessage) {
        if let (WebSocket::OPEN, Some(text)) = (self.0.ready_state(), api::json(message)) {
            // Sending fails only while a socket is still connecting.
            let _ = self.0.send_with_str(&text);
        }
    }
}

/// A WebSocket that closes when it is dropped.
pub struct Socket {
    pub writer: SocketWriter,
    hello: ClientMessage,
    events: UnboundedReceiver<Event>,
    reader: Reader,
    received_at: u64,
    asked_at: Option<u64>,
    _sources: (Vec<EventListener>, Interval),
}

impl Socket {
    pub fn open(code: &str, token: &str) -> Option<Self> {
        let socket = WebSocket::new(&api::socket_url(code));
        let socket = socket.inspect_err(web_sys::console::warn_1).ok()?;
        let (sender, events) = unbounded();
        let on = |target: &EventTarget, name: &'static str, event: fn(&web_sys::Event) -> Event| {
            let sender = sender.clone();
            EventListener::new(target, name, move |raw| {
                drop(sender.unbounded_send(event(raw)))
            })
        };
        let listeners = vec![
            on(&socket, "open", |_| Event::Opened),
            on(&socket, "message", |raw| {
                let data = raw.unchecked_ref::<MessageEvent>().data();
                Event::Text(data.as_string().unwrap_or_default())
            }),
            on(&socket, "close", |_| Event::Closed),
            on(&browser::window(), "offline", |_| Event::CheckAlive),
            on(&browser::window(), "online", |_| Event::CheckAlive),
            on(&browser::document(), "visibilitychange", |_| {
                Event::CheckAlive
            }),
        ];
        let writer = SocketWriter(socket, sender.clone());
        let ticks = Interval::new(TICK_MS, move || drop(sender.unbounded_send(Event::Tick)));
        Some(Self {
            writer,
            hello: ClientMessage::Hello {
                token: token.to_owned(),
                changes: true,
            },
            reader: Reader::default(),
            events,
            received_at: browser::now(),
            asked_at: Some(browser::now()),
            _sources: (listeners, ticks),
        })
    }

    /// The next message that this release knows, or `None` once the connection is lost.
    pub async fn receive(&mut self) -> Option<Received> {
        loop {
            let event = self.events.next().await?;
            let since = |then: u64| browser::now().saturating_sub(then);
            match event {
                Event::Opened => self.writer.write(&self.hello),
                Event::Text(text) => {
                    self.received_at = browser::now();
                    self.asked_at = None;
                    match self.reader.read(&text) {
                        Ok(ServerMessage::Update(update)) if !is_of_one_family(&update) => {}
                        Ok(message) => return Some(Received::Message(message)),
                        // An update may have a style or a setting that this release lacks.
                        Err(Unreadable::Unknown) => browser::look_for_new_release(),
                        Err(Unreadable::Gap) => return None,
                    }
                }
                Event::Closed => return None,
                Event::Tick if self.asked_at.is_some_and(|then| since(then) > TIMEOUT_MS) => {
                    return None;
                }
                Event::Tick if self.asked_at.is_some_and(|then| since(then) > SLOW_MS) => {
                    return Some(Received::Silence);
                }
                Event::Tick if since(self.received_at) < IDLE_MS => {}
                Event::Tick | Event::CheckAlive => self.ping(),
            }
        }
    }

    fn ping(&mut self) {
        if self.asked_at.is_none() {
            self.asked_at = Some(browser::now());
            self.writer.write(&ClientMessage::Ping {});
        }
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        let _ = self.writer.0.close();
    }
}
