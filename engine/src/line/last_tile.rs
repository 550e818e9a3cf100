//! The tile that went out, and what the rules may pay for it.

use serde::{Deserialize, Serialize};

use crate::base::tile::Tile;
use crate::line::ends::Ends;
use crate::line::rules::Rules;
use crate::line::setting::{Capicua, CapicuaEnds, HandValue};
use crate::line::tile_set::TileSet;

/// A way of going out, under `hand-value: batida` (R34).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Batida {
    /// Any other: 1.
    #[default]
    Plain = 1,
    /// With a double: 2.
    Carroca = 2,
    /// With another tile that fits every end, of ends that differ: 3.
    LaELo = 3,
    /// With a double that fits every end: 4.
    Cruzada = 4,
}

/// What the table sees in the tile that went out. Whatever the rules do not pay for is ignored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct LastTile {
    /// Whether it made a capicúa, as this table counts one (R15, R35).
    pub capicua: bool,
    /// Whether it was the double blank (R16).
    pub double_blank: bool,
    /// Its way of going out (R34).
    pub batida: Batida,
}

/// A double never makes a capicúa (R15).
const fn can_make_capicua(tile: Tile) -> bool {
    !tile.is_double()
}

impl LastTile {
    /// Describes `tile`, which went out on `ends` and left `unplayed` off the table.
    pub(crate) fn new(rules: &Rules, tile: Tile, ends: &Ends, unplayed: TileSet) -> Self {
        let fits_every_end = ends.iter().all(|end| tile.has(end.number));
        Self {
            capicua: can_make_capicua(tile)
                && fits_every_end
                && match rules.capicua_ends() {
                    CapicuaEnds::Any => true,
                    CapicuaEnds::Different => ends.differ(),
                    CapicuaEnds::Hard => ends.differ() && (unplayed & ends.fits()).is_empty(),
                },
            double_blank: tile == Tile::DOUBLE_BLANK,
            batida: match (tile.is_double(), fits_every_end) {
                (true, true) => Batida::Cruzada,
                (true, false) => Batida::Carroca,
                (false, true) if ends.differ() => Batida::LaELo,
                (false, _) => Batida::Plain,
            },
        }
    }

    /// Says whether the tile made a capicúa. One that did was not the double blank (R15).
    #[must_use]
    pub const fn with_capicua(self, capicua: bool) -> Self {
        Self {
            capicua,
            double_blank: self.double_blank && !capicua,
            ..self
        }
    }

    /// Says whether the tile was the double blank, which makes no capicúa (R15).
    #[must_use]
    pub const fn with_double_blank(self, double_blank: bool) -> Self {
        Self {
            capicua: self.capicua && !double_blank,
            double_blank,
            ..self
        }
    }

    /// Whether some one tile of the set can earn all that these rules would pay for.
    pub(crate) fn is_possible(self, rules: &Rules) -> bool {
        let is_blank = self.double_blank && rules.chuchazo() > 0;
        let is_capicua = self.capicua && rules.capicua() != Capicua::Off;
        let is_double = (rules.hand_value() == HandValue::Batida)
            .then_some(matches!(self.batida, Batida::Carroca | Batida::Cruzada));
        rules.set().tiles().iter().any(|tile| {
            (!is_blank || tile == Tile::DOUBLE_BLANK)
                && (!is_capicua || can_make_capicua(tile))
                && is_double.is_none_or(|is_double| is_double == tile.is_double())
        })
    }
}
