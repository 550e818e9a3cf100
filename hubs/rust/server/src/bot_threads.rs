//! Bots think off the async threads, and only a few at a time for all the tables together.

use std::num::NonZero;
use std::sync::LazyLock;
use std::thread::available_parallelism;
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::task::{JoinError, spawn_blocking};
use tokio::time::sleep;

/// One permit for each thread. The semaphore is fair, so no table waits for ever.
static THREADS: LazyLock<Semaphore> = LazyLock::new(|| Semaphore::new(max_threads()));

/// One core is left for the sockets, where there are two or more.
fn max_threads() -> usize {
    available_parallelism().map_or(1, NonZero::get).max(2) - 1
}

/// Waits for a thread, and returns the result of `think` no sooner than `delay` after it began. A
/// quick move then does not show that the bot had no choice, and a busy host makes bots later,
/// never weaker.
pub async fn think_with_delay<T: Send + 'static>(
    delay: Duration,
    think: impl FnOnce() -> T + Send + 'static,
) -> Result<T, JoinError> {
    let thread = THREADS
        .acquire()
        .await
        .expect("the semaphore is never closed");
    let thinking = spawn_blocking(move || {
        let _held = thread;
        think()
    });
    sleep(delay).await;
    thinking.await
}

#[cfg(test)]
mod tests {
    use std::sync::{Arc, Barrier};

    use tokio::sync::mpsc::unbounded_channel;

    use super::*;

    /// The runtime has one thread, so a bot that thought on that thread would hang the test.
    #[tokio::test]
    async fn one_table_too_many_waits_until_a_thread_is_free() {
        let (began, mut beginnings) = unbounded_channel();
        let release = Arc::new(Barrier::new(max_threads() + 1));
        for _ in 0..max_threads() {
            let began = began.clone();
            let release = release.clone();
            tokio::spawn(think_with_delay(Duration::ZERO, move || {
                began.send(()).unwrap();
                release.wait();
            }));
            beginnings.recv().await;
        }
        let free = THREADS.available_permits();
        let last = tokio::spawn(think_with_delay(Duration::ZERO, || "a move"));
        release.wait();
        assert_eq!((free, last.await.unwrap().unwrap()), (0, "a move"));
    }
}
