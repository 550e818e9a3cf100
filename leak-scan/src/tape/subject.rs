//! The game under audit, wherever it runs.

use std::process::Command;
use std::time::Duration;

use super::playable::Native;
use super::process::Process;
use super::protocol::{Adapter, AdapterError, Answer, Hello, PROTOCOL};
use super::{NoSight, Playable, Reproducer, Sight};

const MOST_VIEWERS: usize = 64;
const MOST_EFFORT: f64 = 100.0;

type Opened<'a> = Answer<Box<dyn Adapter + 'a>>;

/// A game to scan.
pub struct Subject<'a>(Box<dyn Fn() -> Opened<'a> + Sync + 'a>);

impl<'a> Subject<'a> {
    /// A game in this program.
    pub fn rust(game: &'a impl Playable) -> Self {
        Self(Box::new(|| Ok(Box::new(Native(game)))))
    }

    /// A game behind an adapter, which `command` starts once for each thread. It must answer each
    /// request within `timeout`.
    pub fn command(command: impl Fn() -> Command + Sync + 'a, timeout: Duration) -> Self {
        Self(Box::new(move || {
            Ok(Box::new(Process::start(command(), timeout)?))
        }))
    }

    /// Plays a finding's two matches again, and gives what the viewer is sent.
    ///
    /// # Errors
    /// If the adapter fails.
    pub fn replay(&self, reproducer: &Reproducer) -> Result<Result<Sight, NoSight>, AdapterError> {
        let (mut adapter, hello) = self.open()?;
        reproducer.sight(&mut *adapter, &hello.viewers)
    }

    /// A first declaration, from what the game holds and sends, to be checked against its rules.
    ///
    /// # Errors
    /// If the adapter fails, or drafts none.
    pub fn draft(&self) -> Result<String, AdapterError> {
        self.open()?.0.draft()
    }

    pub(super) fn open(&self) -> Answer<(Box<dyn Adapter + 'a>, Hello)> {
        let mut adapter = self.0()?;
        let hello = adapter.hello()?;
        let fault = if hello.protocol != PROTOCOL {
            format!(
                "speaks protocol {}, and this release speaks {PROTOCOL}",
                hello.protocol
            )
        } else if !(1..=MOST_VIEWERS).contains(&hello.viewers.len()) {
            format!("must name 1 to {MOST_VIEWERS} `viewers`")
        } else if hello
            .effort
            .is_some_and(|effort| effort <= 0.0 || effort > MOST_EFFORT)
        {
            format!("must give an `effort` above 0, and up to {MOST_EFFORT}")
        } else {
            return Ok((adapter, hello));
        };
        Err(AdapterError(format!("the adapter {fault}")))
    }
}
