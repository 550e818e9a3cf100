//! Carries requests and sockets to the server that holds their room, so that any server can take any.

mod answering;
mod letter;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::{Duration, Instant};

use dominoes_protocol::{ClientMessage, ErrorCode};
use tokio::sync::mpsc;

use self::letter::{Answer, Letter, Question};
use super::store::{News, Postgres, ServerId};
use super::table::{Command, Outgoing, Request, SocketId, TableHandle, Uplink};
use super::tables::Tables;
use super::text::TokenHash;
use super::{limits, problem};

/// The way to the relay's task.
pub struct Relay(mpsc::UnboundedSender<(ServerId, String, Request)>);

/// The requests that wait for that task.
pub struct Requests(mpsc::UnboundedReceiver<(ServerId, String, Request)>);

struct Exchange {
    tables: Arc<Tables>,
    postgres: Arc<Postgres>,
    /// What this server's sockets take for their table.
    handle: TableHandle,
    last_call: SocketId,
    made: HashMap<SocketId, Call>,
    /// Other servers' calls: when each began, and the way to the task that answers it.
    taken: HashMap<(ServerId, SocketId), (Instant, mpsc::Sender<Said>)>,
}

/// A message, with the hash of the code that it asks for.
type Said = (ClientMessage, Option<TokenHash>);

struct Call {
    holder: ServerId,
    began: Instant,
    stage: Stage,
}

enum Stage {
    Asked(String, Request),
    Connected(mpsc::Sender<Outgoing>),
}

impl Relay {
    pub fn new() -> (Self, Requests) {
        let (requests, queue) = mpsc::unbounded_channel();
        (Self(requests), Requests(queue))
    }

    pub fn forward(&self, holder: ServerId, code: &str, request: Request) {
        let _ = self.0.send((holder, code.to_owned(), request));
    }
}

impl Requests {
    /// Starts the task, which ends as the server stops.
    pub fn work(
        mut self,
        tables: &Arc<Tables>,
        postgres: Arc<Postgres>,
        mut news: mpsc::UnboundedReceiver<News>,
    ) {
        let (handle, mut commands) = TableHandle::new();
        let (made, taken) = Default::default();
        let mut exchange = Exchange {
            tables: Arc::clone(tables),
            postgres,
            handle,
            last_call: 0,
            made,
            taken,
        };
        let working = async move {
            loop {
                tokio::select! {
                    Some((holder, code, request)) = self.0.recv() => exchange.call(holder, code, request),
                    Some(command) = commands.recv() => exchange.obey(command),
                    Some(news) = news.recv() => match news {
                        News::Letter { from, text } => exchange.read(from, &text),
                        News::Servers { live, asked } => exchange.prune(&live, asked),
                    },
                }
            }
        };
        tables.tasks.spawn(
            tables
                .stopping
                .child_token()
                .run_until_cancelled_owned(working),
        );
    }
}

impl Exchange {
    fn call(&mut self, holder: ServerId, code: String, request: Request) {
        let question = match &request {
            Request::Info(_) => Question::Info,
            Request::Enter(way, token, _) => Question::Enter(way.clone(), token.clone()),
            Request::Connect(hello, ..) => Question::Connect(hello.clone()),
        };
        self.last_call += 1;
        post(
            &self.postgres,
            &holder,
            &Letter::Ask(self.last_call, code.clone(), question),
        );
        let call = Call {
            holder,
            began: Instant::now(),
            stage: Stage::Asked(code, request),
        };
        self.made.insert(self.last_call, call);
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Message(id, message, code) => {
                if let Some(call) = self.made.get(&id) {
                    post(
                        &self.postgres,
                        &call.holder,
                        &Letter::Say(id, message, code),
                    );
                }
            }
            Command::Disconnect(id) => self.hang_up(id),
            Command::Request(_) | Command::Thought(..) | Command::Retire(_) => {}
        }
    }

    fn hang_up(&mut self, id: SocketId) {
        if let Some(call) = self.made.remove(&id) {
            post(&self.postgres, &call.holder, &Letter::HangUp(id));
        }
    }

    fn read(&mut self, from: ServerId, text: &str) {
        let Ok(letter) = serde_json::from_str(text) else {
            return tracing::warn!("another server sent what this release cannot read");
        };
        match letter {
            Letter::Ask(id, code, question) => {
                let (said, heard) = mpsc::channel(limits::BACKLOG);
                self.taken
                    .insert((from.clone(), id), (Instant::now(), said));
                let (postgres, tables) = (Arc::clone(&self.postgres), Arc::clone(&self.tables));
                let reply = move |letter| post(&postgres, &from, &letter);
                self.tables
                    .tasks
                    .spawn(answering::answer(tables, id, code, question, heard, reply));
            }
            Letter::Say(id, message, code) => {
                let key = (from, id);
                if self
                    .taken
                    .get(&key)
                    .is_some_and(|(_, said)| said.try_send((message, code)).is_err())
                {
                    self.taken.remove(&key);
                }
            }
            Letter::HangUp(id) => drop(self.taken.remove(&(from, id))),
            Letter::Answer(id, answer) => self.settle(id, answer),
            Letter::Send(id, message) => {
                if let Some(Call {
                    stage: Stage::Connected(outbox),
                    ..
                }) = self.made.get(&id)
                    && outbox.try_send(message).is_err()
                {
                    self.hang_up(id);
                }
            }
            Letter::Closed(id) => drop(self.made.remove(&id)),
        }
    }

    fn settle(&mut self, id: SocketId, answer: Answer) {
        // A holder that is stopping soon gives up the room, and `prune` then asks again.
        if matches!(&answer, Answer::Refused(it) if it.code == ErrorCode::ShuttingDown) {
            return;
        }
        let Some(Call {
            holder,
            began,
            stage: Stage::Asked(_, request),
        }) = self.made.remove(&id)
        else {
            return;
        };
        match (request, answer) {
            (Request::Info(reply), Answer::Info(info)) => drop(reply.send(Ok(*info))),
            (Request::Enter(.., reply), Answer::Entered) => drop(reply.send(Ok(()))),
            (Request::Connect(_, outbox, reply), Answer::Connected) => {
                let _ = reply.send(Ok(Uplink {
                    table: self.handle.clone(),
                    id,
                }));
                self.made.insert(
                    id,
                    Call {
                        holder,
                        began,
                        stage: Stage::Connected(outbox),
                    },
                );
            }
            (request, Answer::Refused(problem)) => request.refuse(problem),
            (request, _) => request.refuse(problem::not_served()),
        }
    }

    /// Ends the calls to and from servers that have gone, and those that nobody has answered.
    fn prune(&mut self, live: &HashSet<ServerId>, asked: Instant) {
        let has_gone = |server: &ServerId, began: Instant| began < asked && !live.contains(server);
        self.taken
            .retain(|(caller, _), (began, said)| !said.is_closed() && !has_gone(caller, *began));
        let is_overdue = |call: &Call| {
            matches!(call.stage, Stage::Asked(..))
                && call.began.elapsed() > Duration::from_millis(limits::PATIENCE)
        };
        for (id, call) in self
            .made
            .extract_if(|_, call| has_gone(&call.holder, call.began) || is_overdue(call))
        {
            post(&self.postgres, &call.holder, &Letter::HangUp(id));
            match call.stage {
                // A join may have been stored, and must not be made twice.
                Stage::Asked(_, Request::Enter(..)) | Stage::Connected(_) => {}
                Stage::Asked(code, request) if !live.contains(&call.holder) => {
                    self.tables.redirect(code, request)
                }
                Stage::Asked(..) => {}
            }
        }
    }
}

fn post(postgres: &Postgres, to: &ServerId, letter: &Letter) {
    postgres.post(
        to.clone(),
        serde_json::to_string(letter).expect("a letter has only string keys"),
    );
}
