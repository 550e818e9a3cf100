//! A database that any number of servers share.
//!
//! A room's lease is its `holder`, for as long as that server keeps its row in `servers` fresh. Taking
//! a room raises its `version`, and every write names the version that it took, so a server that has
//! lost a room cannot write it, whatever it believes.

pub(super) mod address;
pub(super) mod link;
mod post;
mod queries;
pub(super) mod schema;
mod session;
mod settings;
mod tls;
mod writes;

use std::collections::HashSet;
use std::error::Error;
use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::{mpsc, watch};
use tokio_postgres::error::Severity;
use tokio_util::task::AbortOnDropHandle;

use self::address::Address;
use self::link::Link;
use self::session::Session;
use super::{Outcome, StoreError, Term};

const RECONNECT_WAIT: Duration = Duration::from_millis(500);

/// One term of one server.
pub type ServerId = String;

/// What a server hears of the others.
pub enum News {
    Letter {
        from: ServerId,
        text: String,
    },
    /// The servers whose terms held at a time. There are none once this one's own has ended.
    Servers {
        live: HashSet<ServerId>,
        asked: Instant,
    },
}

pub struct Postgres {
    session: watch::Receiver<Arc<Session>>,
    keeper: AbortOnDropHandle<()>,
}

impl Postgres {
    /// Connects, makes or migrates the tables, and from then on reconnects whenever it must.
    pub async fn open(url: &str) -> io::Result<(Self, mpsc::UnboundedReceiver<News>)> {
        let (address, link) = connect_and_migrate(url).await?;
        drop(link);
        let (news, heard) = mpsc::unbounded_channel();
        let first = begin(&address, None, &news).await.map_err(cannot_use)?;
        let (sessions, session) = watch::channel(first);
        let keeper = AbortOnDropHandle::new(tokio::spawn(keep(address, sessions, news)));
        Ok((Self { session, keeper }, heard))
    }

    /// Sends one line of text to another server. If it is lost, [`News::Servers`] says so.
    pub fn post(&self, to: ServerId, letter: String) {
        let _ = self.session().letters.send((to, letter));
    }

    /// Frees all this server's rooms at once.
    pub async fn leave(&self) {
        self.keeper.abort();
        self.session().leave().await;
    }

    fn session(&self) -> Arc<Session> {
        Arc::clone(&self.session.borrow())
    }
}

/// A connection to write with, to a database whose schema has been made this release's.
pub(super) async fn connect_and_migrate(url: &str) -> io::Result<(Address, Link)> {
    let address = Address::parse(url).map_err(cannot_use)?;
    let migrated = async {
        let (mut link, second) = tokio::try_join!(open_alone(&address), open_alone(&address))?;
        settings::apply(&link, &second, &[]).await?;
        schema::migrate(&mut link.client).await.map(|()| link)
    };
    let link = migrated.await.map_err(cannot_use)?;
    Ok((address, link))
}

/// A connection that has set nothing and made nothing, so any pool or replica will do.
pub(super) async fn connect_to_read(url: &str) -> io::Result<Link> {
    let address = Address::parse(url).map_err(cannot_use)?;
    open_alone(&address).await.map_err(cannot_use)
}

/// A connection that belongs to no server's term.
async fn open_alone(address: &Address) -> Outcome<Link> {
    Link::open(address, &Term::default(), drop).await
}

pub(super) fn cannot_use(cause: impl std::fmt::Display) -> io::Error {
    io::Error::other(format!("cannot use the PostgreSQL database: {cause}"))
}

async fn begin(
    address: &Address,
    replaces: Option<&ServerId>,
    news: &mpsc::UnboundedSender<News>,
) -> Outcome<Arc<Session>> {
    let term = Term::default();
    let session = Session::begin(address, term.clone(), replaces, news.clone()).await;
    session.map(Arc::new).inspect_err(|_| term.end())
}

async fn keep(
    address: Address,
    sessions: watch::Sender<Arc<Session>>,
    news: mpsc::UnboundedSender<News>,
) {
    loop {
        let last = Arc::clone(&sessions.borrow());
        let cause = last.keep(&news).await;
        last.term.end();
        tracing::error!("this server has let go of its rooms: {cause}");
        let _ = news.send(News::Servers {
            live: HashSet::new(),
            asked: Instant::now(),
        });
        let mut logged = String::new();
        let next = loop {
            match begin(&address, Some(&last.id), &news).await {
                Ok(session) => break session,
                Err(cause) if cause.to_string() == logged => {}
                Err(cause) => {
                    logged = cause.to_string();
                    tracing::error!("{}", cannot_use(cause));
                }
            }
            tokio::time::sleep(RECONNECT_WAIT).await;
        };
        sessions.send_replace(next);
        tracing::info!("the database is back");
    }
}

fn fenced(was_written: bool) -> Outcome<()> {
    let lost = || StoreError::Lost("this server no longer holds the room".to_owned());
    was_written.then_some(()).ok_or_else(lost)
}

/// Without the database's detail, which may quote a row.
fn describe(error: &tokio_postgres::Error) -> String {
    match (error.as_db_error(), error.source()) {
        (Some(refusal), _) => refusal.message().to_owned(),
        (None, Some(cause)) => format!("{error}: {cause}"),
        (None, None) => error.to_string(),
    }
}

impl From<tokio_postgres::Error> for StoreError {
    /// Only a plain error from the database says for sure that nothing was committed.
    fn from(error: tokio_postgres::Error) -> Self {
        match error.as_db_error().and_then(|it| it.parsed_severity()) {
            Some(Severity::Error) => Self::Refused(describe(&error)),
            _ => Self::Lost(describe(&error)),
        }
    }
}
