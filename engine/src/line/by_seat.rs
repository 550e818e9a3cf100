//! A value for each seat or side, in a fixed array that only the right kind of key can index.

use std::ops::{Index, IndexMut};

use crate::base::seat::Seat;
use crate::line::limits::MAX_LINE_SEATS;
use crate::line::side::Side;

macro_rules! keyed_array {
    ($(#[$doc:meta])+ $name:ident, $key:ident) => {
        $(#[$doc])+
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub struct $name<T>([T; MAX_LINE_SEATS]);

        impl<T> $name<T> {
            /// Makes each value from its key.
            #[inline]
            pub fn from_fn(mut value: impl FnMut($key) -> T) -> Self {
                Self(Seat::ALL.map(|seat| value($key(seat.0))))
            }

            /// The values in order, as many as a full table has.
            #[inline]
            pub const fn as_slice(&self) -> &[T] {
                &self.0
            }
        }

        /// Takes the values in order. Any that are lacking are the default.
        impl<T: Default> FromIterator<T> for $name<T> {
            #[inline]
            fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
                let mut values = values.into_iter().fuse();
                Self::from_fn(|_| values.next().unwrap_or_default())
            }
        }

        impl<T> Index<$key> for $name<T> {
            type Output = T;

            #[inline]
            fn index(&self, key: $key) -> &T {
                &self.0[key.index() % MAX_LINE_SEATS]
            }
        }

        impl<T> IndexMut<$key> for $name<T> {
            #[inline]
            fn index_mut(&mut self, key: $key) -> &mut T {
                &mut self.0[key.index() % MAX_LINE_SEATS]
            }
        }
    };
}

keyed_array! {
    /// A value for each of the four seats of a line game.
    BySeat, Seat
}

keyed_array! {
    /// A value for each side that a table can have.
    BySide, Side
}
