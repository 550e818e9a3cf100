//! Where bots think: off the async threads, and only a few at a time for all the tables together.

use std::num::NonZero;
use std::sync::LazyLock;
use std::thread::available_parallelism;
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::task::{JoinError, spawn_blocking};
use tokio::time::sleep;

/// Its permits go out in the order asked.
static THREADS: LazyLock<Semaphore> = LazyLock::new(|| Semaphore::new(most_threads()));

/// One core is left for the sockets, where there are two or more.
fn most_threads() -> usize {
    available_parallelism().map_or(1, NonZero::get).max(2) - 1
}

/// Waits for a thread, and gives what `think` made no sooner than `beat` after it began. So a quick
/// move does not tell that the bot had no choice, and a busy host makes bots later, never weaker.
pub async fn on_the_beat<T: Send + 'static>(
    beat: Duration,
    think: impl FnOnce() -> T + Send + 'static,
) -> Result<T, JoinError> {
    let thread = THREADS.acquire().await.expect("it is never closed");
    let thinking = spawn_blocking(move || {
        let _held = thread;
        think()
    });
    sleep(beat).await;
    thinking.await
}

#[cfg(test)]
mod tests {
    use std::sync::{Arc, Barrier};

    use tokio::sync::mpsc::unbounded_channel;

    use super::*;

    /// The runtime has one thread, which a bot that thought on it would never give back.
    #[tokio::test]
    async fn one_table_too_many_waits_until_a_thread_is_free() {
        let (began, mut beginnings) = unbounded_channel();
        let release = Arc::new(Barrier::new(most_threads() + 1));
        for _ in 0..most_threads() {
            let (began, release) = (began.clone(), release.clone());
            tokio::spawn(on_the_beat(Duration::ZERO, move || {
                began.send(()).unwrap();
                release.wait();
            }));
            beginnings.recv().await;
        }
        let free = THREADS.available_permits();
        let last = tokio::spawn(on_the_beat(Duration::ZERO, || "a move"));
        release.wait();
        assert_eq!((free, last.await.unwrap().unwrap()), (0, "a move"));
    }
}
