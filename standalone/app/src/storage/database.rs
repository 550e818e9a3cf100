//! Text by name in IndexedDB, which has far more room than `localStorage`.

use futures_channel::oneshot;
use idb::builder::ObjectStoreBuilder;
use idb::{Database, ObjectStore, Query, TransactionMode};

use super::{HISTORY, Values};

const DATABASE: &str = "dominoes";
const STORE: &str = "values";

pub async fn names() -> Vec<String> {
    let names = transact(TransactionMode::ReadOnly, async |store| {
        names_in(&store).await
    });
    names.await.unwrap_or_default()
}

async fn names_in(store: &ObjectStore) -> Result<Vec<String>, idb::Error> {
    let keys = store.get_all_keys(None, None)?.await?;
    Ok(keys.iter().filter_map(|key| key.as_string()).collect())
}

/// Every value, in one transaction.
pub async fn all() -> Values {
    let values = transact(TransactionMode::ReadOnly, async |store| {
        let names = store.get_all_keys(None, None)?.await?;
        let texts = store.get_all(None, None)?.await?;
        let entries = names.iter().zip(texts);
        Ok(entries
            .filter_map(|(name, text)| name.as_string().zip(text.as_string()))
            .collect())
    });
    values.await.unwrap_or_default()
}

pub async fn get(name: &str) -> Option<String> {
    let key = Query::Key(name.into());
    let value = transact(TransactionMode::ReadOnly, async |store| {
        store.get(key)?.await
    });
    value.await??.as_string()
}

/// Stores all of `entries` or none, and tells which. A match that is in the history stays as it is.
pub async fn put(entries: Vec<(String, String)>) -> bool {
    let work = async move |store: ObjectStore| {
        // Asked inside the transaction, so that of two tabs only the first writes.
        let taken = match entries.iter().any(|it| it.0.starts_with(HISTORY)) {
            true => names_in(&store).await?,
            false => Vec::new(),
        };
        for (name, text) in entries {
            if !(name.starts_with(HISTORY) && taken.contains(&name)) {
                store.put(&text.into(), Some(&name.into()))?;
            }
        }
        Ok(())
    };
    transact(TransactionMode::ReadWrite, work).await.is_some()
}

pub fn delete(name: &str) {
    let key = Query::Key(name.into());
    drop(transact(TransactionMode::ReadWrite, async |store| {
        store.delete(key).map(drop)
    }));
}

/// Gives what `work` gives, once its transaction has been committed. Transactions run in the order
/// asked, and to their end even if whoever asked has left the screen.
fn transact<T: 'static>(
    mode: TransactionMode,
    work: impl AsyncFnOnce(ObjectStore) -> Result<T, idb::Error> + 'static,
) -> impl Future<Output = Option<T>> {
    let (sender, receiver) = oneshot::channel();
    wasm_bindgen_futures::spawn_local(async move {
        // A connection is not kept, since browsers close idle ones without a word.
        let opened = Database::builder(DATABASE)
            .version(1)
            .add_object_store(ObjectStoreBuilder::new(STORE));
        let Ok(database) = opened.build().await else {
            return;
        };
        let outcome = async {
            let transaction = database.transaction(&[STORE], mode).ok()?;
            let store = transaction.object_store(STORE).ok()?;
            let ended = transaction.into_future();
            let value = work(store).await.ok();
            ended.await.ok()?.is_committed().then_some(value?)
        };
        let _ = sender.send(outcome.await);
        database.close();
    });
    async { receiver.await.ok()? }
}
