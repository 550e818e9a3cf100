//! Reading and writing one value of a declared type.

use std::marker::PhantomData;

use super::format::{Format, Storable};
use super::{backend, unreadable};

/// The name of a stored `T`.
pub struct Key<T> {
    name: String,
    value: PhantomData<T>,
}

impl<T: Storable> Key<T> {
    /// The key that has no id, such as that of the preferences.
    pub fn single() -> Self {
        Self::named(T::FORMAT.name.to_owned())
    }

    /// The key of one `T` among many.
    pub fn of(id: &str) -> Self {
        Self::named(format!("{}.{id}", T::FORMAT.name))
    }

    fn named(name: String) -> Self {
        Self {
            name,
            value: PhantomData,
        }
    }

    /// The name that the value has in a backup.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether anything is stored under this key, as far as can be told without waiting.
    pub fn exists(&self) -> bool {
        backend::contains(&self.name)
    }

    /// The value, if there is one that can be read. A finished match needs [`Key::fetch`].
    pub fn load(&self) -> Option<T> {
        self.find().1
    }

    /// Reads a finished match, which lies in IndexedDB.
    pub async fn fetch(&self) -> Option<T> {
        let text = backend::fetch_text(&self.name).await?;
        let value = T::FORMAT.decode(&self.name, &text);
        unreadable::update_notice(&self.name, text, value.is_some());
        value
    }

    /// Stores `value`. The player is told if the browser refuses it.
    pub fn save(&self, value: &T) {
        backend::set(&self.find().0, T::FORMAT.encode(value));
    }

    /// Forgets the value.
    pub fn remove(&self) {
        backend::remove(&self.find().0);
    }

    /// Whether exactly `value` is stored. That is far quicker to tell than [`Key::load`] is for a
    /// match, which is replayed as it is read.
    pub fn holds(&self, value: &T) -> bool {
        backend::get(&self.name) == Some(T::FORMAT.encode(value))
    }

    /// Stores `value` without reading what it replaces. Call this only after [`Key::holds`] has
    /// shown what that is.
    pub fn overwrite(&self, value: &T) {
        backend::set(&self.name, T::FORMAT.encode(value));
    }

    /// The name that this release may read and write, and the value there.
    fn find(&self) -> (String, Option<T>) {
        let mut value = None;
        let name = unreadable::usable_name(&self.name, &mut |text| {
            value = T::FORMAT.decode(&self.name, text);
            value.is_some()
        });
        (name, value)
    }
}

/// The id of every stored `T`, in order. Finished matches need [`fetch_ids`].
pub fn ids<T: Storable>() -> Vec<String> {
    ids_among(backend::names(), &T::FORMAT)
}

/// The id of every stored `T`, in order, with those in IndexedDB.
pub async fn fetch_ids<T: Storable>() -> Vec<String> {
    ids_among(backend::fetch_names().await, &T::FORMAT)
}

/// Whether any `T` has an id that starts with `start`, as far as can be told without waiting.
pub fn is_any_stored<T: Storable>(start: &str) -> bool {
    backend::contains_prefix(Key::<T>::of(start).name())
}

fn ids_among(names: Vec<String>, format: &Format) -> Vec<String> {
    let ids = names.iter().filter_map(|name| format.id_of(name));
    let mut ids: Vec<String> = ids.map(String::from).collect();
    ids.sort();
    ids.dedup();
    ids
}
