//! Sets of tiles, as the bits of one word. Each family has the smallest word that holds its tiles,
//! since the bots' search spends most of its time on these.

/// Makes `TileSet`, `Tiles` and `distinct` for the first `$count` tiles, in a `$word`.
macro_rules! tile_set {
    ($(#[$doc:meta])+ $word:ty, $count:ident) => {
        use std::fmt;
        use std::ops::{BitAnd, BitOr, Sub};

        use serde::{Deserialize, Deserializer, Serialize, Serializer};

        use $crate::base::tile::Tile;

        /// The tiles that show each number. Every byte has an entry, so that a look-up needs no check.
        const SUITS: [$word; 256] = {
            let mut suits = [0; 256];
            let mut index = 0;
            while index < $count {
                let tile = Tile(index as u8);
                suits[tile.high() as usize] |= 1 << index;
                suits[tile.low() as usize] |= 1 << index;
                index += 1;
            }
            suits
        };

        const DOUBLES: $word = {
            let mut doubles = 0;
            let mut index = 0;
            while index < $count {
                doubles |= (Tile(index as u8).is_double() as $word) << index;
                index += 1;
            }
            doubles
        };

        /// The pips of every subset of each run of seven tiles, so that weighing a hand takes no branch.
        static PIPS: [[u8; 128]; $count.div_ceil(7)] = {
            let mut pips = [[0; 128]; $count.div_ceil(7)];
            let mut cell = 0;
            while cell < pips.len() * 128 {
                let (run, subset) = (cell / 128, cell % 128usize);
                if subset > 0 {
                    let lowest = Tile(7 * run as u8 + subset.trailing_zeros() as u8);
                    pips[run][subset] = pips[run][subset & (subset - 1)] + lowest.pips() as u8;
                }
                cell += 1;
            }
            pips
        };

        /// A tile's bit, or 0 for a tile of a larger set that has none in this word.
        #[inline]
        const fn bit(tile: Tile) -> $word {
            (1 as $word).unbounded_shl(tile.index() as u32)
        }

        $(#[$doc])+
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
        pub struct TileSet($word);

        impl TileSet {
            /// No tiles.
            pub const EMPTY: Self = Self(0);
            /// Every tile of the family's largest set.
            pub(crate) const ALL: Self = Self((1 << $count) - 1);
            /// Every double.
            pub const DOUBLES: Self = Self(DOUBLES);

            /// The tiles whose [`Tile::index`] bits are set. Bits past the last tile are dropped.
            #[inline]
            pub const fn from_bits(bits: $word) -> Self {
                Self(bits & Self::ALL.0)
            }

            /// One bit for each tile, at its [`Tile::index`].
            #[inline]
            pub const fn bits(self) -> $word {
                self.0
            }

            /// Every tile that shows `number`.
            #[inline]
            pub const fn suit(number: u8) -> Self {
                Self(SUITS[number as usize])
            }

            /// How many tiles there are.
            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether the set has no tiles.
            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether `tile` is in the set.
            #[inline]
            pub const fn contains(self, tile: Tile) -> bool {
                self.0.unbounded_shr(tile.index() as u32) & 1 == 1
            }

            /// Adds a tile.
            #[inline]
            pub const fn insert(&mut self, tile: Tile) {
                self.0 |= Self::from_bits(bit(tile)).0;
            }

            /// Takes a tile out.
            #[inline]
            pub const fn remove(&mut self, tile: Tile) {
                self.0 &= !bit(tile);
            }

            /// Takes the lowest tile out, and gives it.
            #[inline]
            pub fn pop_first(&mut self) -> Option<Tile> {
                self.iter().next().inspect(|&tile| self.remove(tile))
            }

            /// The pips of all the tiles.
            #[inline]
            pub fn pips(self) -> u32 {
                let runs = PIPS.iter().enumerate();
                runs.map(|(run, pips)| u32::from(pips[(self.0 >> (7 * run) & 127) as usize]))
                    .sum()
            }

            /// The tiles in ascending order.
            #[inline]
            pub const fn iter(self) -> Tiles {
                Tiles(self.0)
            }
        }

        /// The tiles of a [`TileSet`], in ascending order.
        #[derive(Clone, Debug)]
        pub struct Tiles($word);

        impl Iterator for Tiles {
            type Item = Tile;

            #[inline]
            fn next(&mut self) -> Option<Tile> {
                let lowest = (self.0 != 0).then_some(Tile(self.0.trailing_zeros() as u8));
                self.0 &= self.0.wrapping_sub(1);
                lowest
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                let left = self.0.count_ones() as usize;
                (left, Some(left))
            }
        }

        impl ExactSizeIterator for Tiles {}

        impl IntoIterator for TileSet {
            type Item = Tile;
            type IntoIter = Tiles;

            #[inline]
            fn into_iter(self) -> Tiles {
                self.iter()
            }
        }

        impl From<Tile> for TileSet {
            #[inline]
            fn from(tile: Tile) -> Self {
                Self::from_bits(bit(tile))
            }
        }

        impl FromIterator<Tile> for TileSet {
            fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
                tiles
                    .into_iter()
                    .fold(Self::EMPTY, |set, tile| set | tile.into())
            }
        }

        impl BitOr for TileSet {
            type Output = Self;

            #[inline]
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl BitAnd for TileSet {
            type Output = Self;

            #[inline]
            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl Sub for TileSet {
            type Output = Self;

            #[inline]
            fn sub(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }

        impl fmt::Debug for TileSet {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                formatter.debug_set().entries(*self).finish()
            }
        }

        impl Serialize for TileSet {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(*self)
            }
        }

        impl<'de> Deserialize<'de> for TileSet {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let tiles = Vec::<Tile>::deserialize(deserializer)?;
                let refuse = |tile| {
                    let fault = if Self::ALL.contains(tile) { "is listed twice" } else { "is not in this set" };
                    serde::de::Error::custom(format!("{tile} {fault}"))
                };
                distinct(tiles).map_err(refuse)
            }
        }

        /// The tiles as a set, or the first one that is repeated or that the family does not have.
        pub(crate) fn distinct(tiles: impl IntoIterator<Item = Tile>) -> Result<TileSet, Tile> {
            tiles.into_iter().try_fold(TileSet::EMPTY, |seen, tile| {
                let with_tile = seen | tile.into();
                if with_tile == seen {
                    Err(tile)
                } else {
                    Ok(with_tile)
                }
            })
        }

        #[cfg(feature = "schema")]
        impl schemars::JsonSchema for TileSet {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                "TileSet".into()
            }

            fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                std::collections::BTreeSet::<Tile>::json_schema(generator)
            }
        }
    };
}
pub(crate) use tile_set;
