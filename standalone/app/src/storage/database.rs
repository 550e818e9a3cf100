//! Text by name in IndexedDB, which has far more room than `localStorage`.

use std::collections::BTreeMap;

use futures_channel::oneshot;
use idb::builder::ObjectStoreBuilder;
use idb::{Database, Factory, ObjectStore, Query, TransactionMode};

use crate::browser;

const DATABASE: &str = "dominoes";
const STORE: &str = "values";

/// The text of each value, by its name.
pub type JsonByName = BTreeMap<String, String>;

/// Whether `name` is that of a finished match. There are many of those, so they live in IndexedDB.
/// Each is written once, and a second write under its name is ignored.
pub fn is_archived(name: &str) -> bool {
    name.starts_with("history.")
}

/// What a page reads of the database in advance.
#[derive(Default)]
pub struct Index {
    pub archived_names: Vec<String>,
    /// Every value but the finished matches.
    pub overflowed: JsonByName,
}

/// Reads the index in one transaction, or returns `None` if the database fails.
pub async fn index() -> Option<Index> {
    read(async |store| {
        let mut index = Index::default();
        for name in names_in(&store).await? {
            if is_archived(&name) {
                index.archived_names.push(name);
            } else if let Some(text) = text_in(&store, &name).await? {
                index.overflowed.insert(name, text);
            }
        }
        Ok(index)
    })
    .await
}

/// Every value, read in one transaction, or `None` if the database fails.
pub async fn all() -> Option<JsonByName> {
    read(async |store| {
        let names = names_in(&store).await?.into_iter();
        let entries = names.zip(store.get_all(None, None)?.await?);
        Ok(entries
            .filter_map(|(name, text)| Some((name, text.as_string()?)))
            .collect())
    })
    .await
}

/// The text under `name`.
pub async fn get(name: &str) -> Option<String> {
    let name = name.to_owned();
    read(async move |store| text_in(&store, &name).await).await?
}

async fn names_in(store: &ObjectStore) -> Result<Vec<String>, idb::Error> {
    let keys = store.get_all_keys(None, None)?.await?;
    Ok(keys.iter().filter_map(|key| key.as_string()).collect())
}

async fn text_in(store: &ObjectStore, name: &str) -> Result<Option<String>, idb::Error> {
    let value = store.get(Query::Key(name.into()))?.await?;
    Ok(value.and_then(|text| text.as_string()))
}

/// Runs `work` without changing anything. A browser that has no IndexedDB has stored nothing there,
/// so that is not a failure.
async fn read<T: Default + 'static>(
    work: impl AsyncFnOnce(ObjectStore) -> Result<T, idb::Error> + 'static,
) -> Option<T> {
    match Factory::new() {
        Ok(_) => transact(TransactionMode::ReadOnly, work).await,
        Err(_) => Some(T::default()),
    }
}

/// Stores all of `values` or none of them, and returns whether it stored them.
pub async fn put(values: JsonByName) -> bool {
    let work = async move |store: ObjectStore| {
        // The names are read inside the transaction, so that only the first of two tabs writes.
        let taken = match values.keys().any(|name| is_archived(name)) {
            true => names_in(&store).await?,
            false => Vec::new(),
        };
        for (name, text) in values {
            if !(is_archived(&name) && taken.contains(&name)) {
                store.put(&text.into(), Some(&name.into()))?;
            }
        }
        Ok(())
    };
    transact(TransactionMode::ReadWrite, work).await.is_some()
}

/// Starts to delete the value under `name`.
pub fn delete(name: &str) {
    let key = Query::Key(name.into());
    drop(transact(TransactionMode::ReadWrite, async |store| {
        store.delete(key).map(drop)
    }));
}

/// Returns the result of `work` once its transaction has been committed. Transactions run in the
/// order asked, and to their end even if the caller has left the screen.
fn transact<T: 'static>(
    mode: TransactionMode,
    work: impl AsyncFnOnce(ObjectStore) -> Result<T, idb::Error> + 'static,
) -> impl Future<Output = Option<T>> {
    let (sender, receiver) = oneshot::channel();
    wasm_bindgen_futures::spawn_local(async move {
        // A connection is not kept, because browsers close idle ones without notice.
        let builder = Database::builder(DATABASE)
            .version(1)
            .add_object_store(ObjectStoreBuilder::new(STORE));
        let database = match builder.build().await {
            Ok(database) => database,
            Err(error) => return browser::log_warning(&error),
        };
        let committed = async {
            let transaction = database.transaction(&[STORE], mode)?;
            let store = transaction.object_store(STORE)?;
            let end = transaction.into_future();
            let value = work(store).await;
            let is_committed = end.await?.is_committed();
            Ok::<_, idb::Error>(is_committed.then_some(value?))
        };
        match committed.await {
            // The caller may have left the screen.
            Ok(value) => _ = sender.send(value),
            Err(error) => browser::log_warning(&error),
        }
        database.close();
    });
    async { receiver.await.ok()? }
}
