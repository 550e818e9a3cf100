//! One term of a server in PostgreSQL: its row in `servers`, which it must keep renewing, and its
//! connections. If any of it fails, all of it is dropped, and the server starts again under a new id.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::mpsc;

use super::address::Address;
use super::link::Link;
use super::post::{self, Mailbox};
use super::writes::{self, Write};
use super::{News, ServerId, settings};
use crate::rooms::store::{Outcome, StoreError, Term};

/// How long after a renewal other servers leave this one's rooms alone.
const LEASE: Duration = Duration::from_secs(5);
const RENEWAL: Duration = Duration::from_secs(1);

const ENROL: &str = "
    WITH gone AS (DELETE FROM servers WHERE id = $2 OR expires < now())
    INSERT INTO servers VALUES ($1, now() + make_interval(secs => $3))";
const RENEW: &str = "
    WITH own AS (
        UPDATE servers SET expires = now() + make_interval(secs => $2) WHERE id = $1 AND expires > now() RETURNING id
    )
    SELECT id FROM own UNION SELECT id FROM servers WHERE id <> $1 AND expires > now()";

pub(super) struct Session {
    /// It is also the channel that this server listens on, so it is never logged.
    pub id: ServerId,
    pub term: Term,
    /// For reads, and for writes that wait for no flush.
    pub quick: Link,
    pub durable: Arc<Link>,
    pub writes: mpsc::UnboundedSender<Write>,
    pub letters: mpsc::UnboundedSender<(ServerId, String)>,
    /// Of its own, so that no crowd of requests can hold up a renewal.
    control: Link,
}

impl Session {
    /// Begins `term`. The rooms of the session that it `replaces` are free at once.
    pub async fn begin(
        address: &Address,
        term: Term,
        replaces: Option<&ServerId>,
        news: mpsc::UnboundedSender<News>,
    ) -> Outcome<Self> {
        let mut random = [0; 16];
        getrandom::fill(&mut random).map_err(|cause| StoreError::Refused(cause.to_string()))?;
        let id = format!("dominoes_{}", hex::encode(random));
        let mut mailbox = Mailbox::new(news);
        let plain = || Link::open(address, &term, drop);
        let listening = Link::open(address, &term, move |it| mailbox.receive(it.payload()));
        let (control, quick, durable, outgoing) =
            tokio::try_join!(listening, plain(), plain(), plain())?;
        settings::apply(&control, &quick, &[&durable, &outgoing]).await?;
        control.run(&format!("LISTEN {id}")).await?;
        let asked = Instant::now();
        control
            .query(ENROL, &[&id, &replaces, &LEASE.as_secs_f64()])
            .await?;
        term.extend(asked + LEASE);

        let (durable, (writes, unwritten), (letters, unsent)) = (
            Arc::new(durable),
            mpsc::unbounded_channel(),
            mpsc::unbounded_channel(),
        );
        let writing = writes::work(Arc::clone(&durable), id.clone(), unwritten);
        tokio::spawn(term.ending().run_until_cancelled_owned(writing));
        let posting = post::work(outgoing, id.clone(), unsent, term.clone());
        tokio::spawn(term.ending().run_until_cancelled_owned(posting));
        Ok(Self {
            id,
            term,
            quick,
            durable,
            writes,
            letters,
            control,
        })
    }

    /// Renews the term until that fails, and gives the cause.
    pub async fn keep(&self, news: &mpsc::UnboundedSender<News>) -> StoreError {
        let ending = self.term.ending();
        while ending
            .run_until_cancelled(tokio::time::sleep(RENEWAL))
            .await
            .is_some()
        {
            // Counted from before the request, it runs out here before it does in the database.
            let asked = Instant::now();
            let rows = match self
                .control
                .query(RENEW, &[&self.id, &LEASE.as_secs_f64()])
                .await
            {
                Ok(rows) => rows,
                Err(error) => return error,
            };
            let live: HashSet<ServerId> = rows.iter().map(|row| row.get(0)).collect();
            if !live.contains(&self.id) {
                break;
            }
            self.term.extend(asked + LEASE);
            let _ = news.send(News::Servers { live, asked });
        }
        StoreError::Lost("a connection closed, or the lease ran out".to_owned())
    }

    /// Frees all this server's rooms at once.
    pub async fn leave(&self) {
        let _ = self
            .control
            .query("DELETE FROM servers WHERE id = $1", &[&self.id])
            .await;
        self.term.end();
    }
}
