//! Sharing matches among threads.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{panic, thread};

use super::auditor::Auditor;

/// An auditor for each thread. One may own a process, so each is opened only when it is needed, and
/// then kept for the whole scan.
pub(crate) struct Pool<'a, A: Auditor> {
    open: &'a (dyn Fn() -> Result<A, A::Error> + Sync),
    first: A,
    others: Vec<Option<A>>,
}

impl<'a, A: Auditor> Pool<'a, A> {
    pub fn new(
        open: &'a (dyn Fn() -> Result<A, A::Error> + Sync),
        threads: usize,
    ) -> Result<Self, A::Error> {
        Ok(Self {
            open,
            first: open()?,
            others: (1..threads).map(|_| None).collect(),
        })
    }

    /// The auditor of the calling thread.
    pub fn first(&mut self) -> &mut A {
        &mut self.first
    }

    /// Does `work` for each number, on whichever thread is free, and gives the results in order.
    pub fn map<T: Send>(
        &mut self,
        numbers: Range<usize>,
        work: impl Fn(&mut A, usize) -> Result<T, A::Error> + Sync,
    ) -> Result<Vec<T>, A::Error> {
        let next = AtomicUsize::new(numbers.start);
        // One failure fails the scan, so the other threads then take no more numbers.
        let stop_all = |_: &A::Error| next.store(numbers.end, Ordering::Relaxed);
        let take_numbers = |auditor: &mut A| {
            let mut results = Vec::new();
            loop {
                let number = next.fetch_add(1, Ordering::Relaxed);
                if number >= numbers.end {
                    return Ok(results);
                }
                results.push((number, work(auditor, number).inspect_err(stop_all)?));
            }
        };
        let open = self.open;
        let open_and_take = |slot: &mut Option<A>| match slot {
            Some(auditor) => take_numbers(auditor),
            None => take_numbers(slot.insert(open().inspect_err(stop_all)?)),
        };
        let mut results = thread::scope(|scope| {
            let slots = self.others.iter_mut().take(numbers.len().saturating_sub(1));
            let threads = Vec::from_iter(slots.map(|slot| scope.spawn(|| open_and_take(slot))));
            let mut results = take_numbers(&mut self.first)?;
            for thread in threads {
                let joined = thread.join();
                results.extend(joined.unwrap_or_else(|cause| panic::resume_unwind(cause))?);
            }
            Ok(results)
        })?;
        results.sort_by_key(|(number, _)| *number);
        Ok(results.into_iter().map(|(_, result)| result).collect())
    }
}
