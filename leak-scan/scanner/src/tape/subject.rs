//! The game under audit, wherever it runs.

use std::process::Command;
use std::time::Duration;

use super::auditor::TapeAuditor;
use super::playable::{NativeAdapter, Playable};
use super::process::ProcessAdapter;
use super::protocol::{Adapter, AdapterError, AdapterResult};
use super::reproducer::{NotReproduced, Reproducer};
use crate::scan::Progress;
use crate::{Report, Scan, Scannable, Sighting};

type StartAdapter<'a> = dyn Fn() -> AdapterResult<Box<dyn Adapter + 'a>> + Sync + 'a;

/// A game whose twins a [`Scan`] finds by itself.
pub struct Subject<'a> {
    pub(super) start_adapter: Box<StartAdapter<'a>>,
}

impl<'a> Subject<'a> {
    /// A game in this program.
    pub fn rust(game: &'a impl Playable) -> Self {
        Self {
            start_adapter: Box::new(|| Ok(Box::new(NativeAdapter(game)))),
        }
    }

    /// A game behind an adapter, which `command` starts once for each thread. The adapter must answer
    /// each request within `timeout`.
    pub fn command(command: impl Fn() -> Command + Sync + 'a, timeout: Duration) -> Self {
        Self {
            start_adapter: Box::new(move || {
                Ok(Box::new(ProcessAdapter::start(command(), timeout)?))
            }),
        }
    }

    /// Plays a finding's two matches again, and gives what the viewer is sent.
    ///
    /// # Errors
    /// If the adapter fails.
    pub fn replay(
        &self,
        reproducer: &Reproducer,
    ) -> Result<Result<Sighting, NotReproduced>, AdapterError> {
        let TapeAuditor {
            mut adapter, hello, ..
        } = self.open()?;
        reproducer.sighting(&mut *adapter, &hello.viewers)
    }

    /// Drafts a declaration from what the game holds and sends. A person must check it against the
    /// rules.
    ///
    /// # Errors
    /// If the adapter fails, or cannot write drafts.
    pub fn draft(&self) -> Result<String, AdapterError> {
        self.open()?.adapter.draft()
    }

    fn open(&self) -> AdapterResult<TapeAuditor<'a>> {
        TapeAuditor::new((self.start_adapter)()?)
    }
}

/// The scan fails if the adapter does, or if the game cannot be replayed from its tape.
impl Scannable for Subject<'_> {
    type Outcome = Result<Report, AdapterError>;

    fn scan_with(&self, scan: &Scan, progress: Progress) -> Self::Outcome {
        scan.audit(|| self.open(), progress)
    }
}
