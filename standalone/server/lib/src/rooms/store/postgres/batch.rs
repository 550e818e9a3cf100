//! Gathering the work for one statement.

use tokio::sync::mpsc;

/// Waits for items, and moves up to `most` of them into the empty `batch`. It gives `false` once
/// the queue has closed.
pub async fn next_batch<T>(
    queue: &mut mpsc::UnboundedReceiver<T>,
    batch: &mut Vec<T>,
    most: usize,
) -> bool {
    let count = queue.recv_many(batch, most).await;
    // The tasks that are ready to run add theirs first, since a statement costs far more than a row.
    tokio::task::yield_now().await;
    batch.extend(std::iter::from_fn(|| queue.try_recv().ok()).take(most - count));
    count > 0
}
