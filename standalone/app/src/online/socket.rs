//! One WebSocket and its heartbeat. A dead connection often never says so: only silence tells.

use dominoes_protocol::{ClientMessage, Reader, ServerMessage, Unreadable};
use futures_channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use futures_util::StreamExt;
use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use wasm_bindgen::JsCast;
use web_sys::{EventTarget, MessageEvent, WebSocket};

use super::api;
use crate::browser;

const TICK_MS: u32 = 1000;
/// How long the line may be quiet before a ping. With the next, how long a frozen server goes unnoticed.
const QUIET_MS: u64 = 5000;
/// How long a hello or a ping may go unanswered.
const PATIENCE_MS: u64 = 8000;
/// How long before the player is told that it has.
const SLOW_MS: u64 = 2000;

enum Event {
    Opened,
    Text(String),
    Closed,
    Tick,
    /// The player has done something, or the page is in sight again: the line must be live.
    Woke,
}

pub enum Heard {
    Message(ServerMessage),
    /// Nothing, for longer than an answer takes.
    Silence,
}

/// The sending half, which does nothing once the socket has closed.
#[derive(Clone)]
pub struct Outbox(WebSocket, UnboundedSender<Event>);

impl Outbox {
    /// A ping follows it, since not every message has an answer.
    pub fn send(&self, message: &ClientMessage) {
        self.write(message);
        let _ = self.1.unbounded_send(Event::Woke);
    }

    fn write(&self, message: &ClientMessage) {
        if let (WebSocket::OPEN, Some(text)) = (self.0.ready_state(), api::json(message)) {
            let _ = self.0.send_with_str(&text);
        }
    }
}

/// Closes when dropped.
pub struct Socket {
    pub outbox: Outbox,
    hello: ClientMessage,
    events: UnboundedReceiver<Event>,
    reader: Reader,
    heard_at: u64,
    asked_at: Option<u64>,
    _sources: (Vec<EventListener>, Interval),
}

impl Socket {
    pub fn open(code: &str, token: &str) -> Option<Self> {
        let socket = WebSocket::new(&api::socket_url(code)).ok()?;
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
            on(&browser::window(), "offline", |_| Event::Woke),
            on(&browser::window(), "online", |_| Event::Woke),
            on(&browser::document(), "visibilitychange", |_| Event::Woke),
        ];
        let outbox = Outbox(socket, sender.clone());
        let ticks = Interval::new(TICK_MS, move || drop(sender.unbounded_send(Event::Tick)));
        Some(Self {
            outbox,
            hello: ClientMessage::Hello {
                token: token.to_owned(),
                changes: true,
            },
            reader: Reader::default(),
            events,
            heard_at: browser::now(),
            asked_at: Some(browser::now()),
            _sources: (listeners, ticks),
        })
    }

    /// The next message that this release knows, or `None` once the connection is lost.
    pub async fn receive(&mut self) -> Option<Heard> {
        loop {
            let event = self.events.next().await?;
            let since = |then: u64| browser::now().saturating_sub(then);
            match event {
                Event::Opened => self.outbox.write(&self.hello),
                Event::Text(text) => {
                    (self.heard_at, self.asked_at) = (browser::now(), None);
                    match self.reader.read(&text) {
                        Ok(message) => return Some(Heard::Message(message)),
                        // Such as an update with a style or a setting that this release lacks.
                        Err(Unreadable::Unknown) => browser::look_for_new_release(),
                        Err(Unreadable::Gap) => return None,
                    }
                }
                Event::Closed => return None,
                Event::Tick if self.asked_at.is_some_and(|then| since(then) > PATIENCE_MS) => {
                    return None;
                }
                Event::Tick if self.asked_at.is_some_and(|then| since(then) > SLOW_MS) => {
                    return Some(Heard::Silence);
                }
                Event::Tick if since(self.heard_at) < QUIET_MS => {}
                Event::Tick | Event::Woke => self.ping(),
            }
        }
    }

    fn ping(&mut self) {
        if self.asked_at.is_none() {
            self.asked_at = Some(browser::now());
            self.outbox.write(&ClientMessage::Ping {});
        }
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        let _ = self.outbox.0.close();
    }
}
