//! The open ends, and the doubles among them that wait for tiles.

use serde::{Deserialize, Serialize};

use crate::base::tile::Tile;
use crate::trains::action::Place;
use crate::trains::limits::MAX_SEATS;
use crate::trains::rules::Rules;
use crate::trains::style::Style;

/// How many tiles finish a foot (R56).
pub const TOES: u8 = 3;

/// Six arms, two more ends for each of twelve feet, and a double that waits for its last toe.
const MAX_ENDS: usize = 32;
/// Each train can end in an open double.
const MAX_DOUBLES: usize = MAX_SEATS + 1;

/// Somewhere that a tile could go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct End {
    /// The train, or in Chicken Foot the tile.
    pub on: Place,
    /// The number that a tile must match there.
    pub number: u8,
}

/// A double that must be played on: an open double (R52), an unfinished foot (R56), or Chicken
/// Foot's engine (R55).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct OpenDouble {
    /// The end that it is.
    pub on: Place,
    /// The double.
    pub tile: Tile,
    /// How many more tiles it needs.
    pub needs: u8,
}

/// Two short lists in fixed arrays, so that a hand can be copied without allocating.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ends {
    ends: [End; MAX_ENDS],
    end_count: u8,
    doubles: [OpenDouble; MAX_DOUBLES],
    double_count: u8,
}

impl Ends {
    /// The ends when only the engine is on the table (R50, R55).
    pub(crate) fn around(engine: Tile, rules: &Rules) -> Self {
        let (on, number) = (Place::Tile(engine), engine.high());
        let mut all = Self {
            ends: [End { on, number }; MAX_ENDS],
            end_count: 0,
            doubles: [OpenDouble {
                on,
                tile: engine,
                needs: rules.arms(),
            }; MAX_DOUBLES],
            double_count: 0,
        };
        match rules.style() {
            Style::ChickenFoot => (all.end_count, all.double_count) = (1, 1),
            Style::MexicanTrain => {
                let trains = rules.seats().map(Place::Train).chain([Place::Mexican]);
                trains.for_each(|on| all.push(End { on, number }));
            }
        }
        all
    }

    #[inline]
    pub(crate) fn ends(&self) -> &[End] {
        &self.ends[..self.end_count.into()]
    }

    /// The open doubles, oldest first.
    #[inline]
    pub(crate) fn doubles(&self) -> &[OpenDouble] {
        &self.doubles[..self.double_count.into()]
    }

    /// Lays a tile on the train that is end number `index`. Tells whether it is left open.
    /// `is_live` tells whether a double can still be covered and has to be (R52, R53).
    #[inline]
    pub(crate) fn extend_train(
        &mut self,
        index: usize,
        tile: Tile,
        is_live: impl Fn(Tile) -> bool,
    ) -> bool {
        let end = &mut self.ends[index];
        end.number = tile.other_half(end.number);
        let on = end.on;
        let mut kept = 0;
        for double in 0..self.double_count.into() {
            let double = self.doubles[double];
            self.doubles[kept] = double;
            kept += usize::from(double.on != on && is_live(double.tile));
        }
        let is_open = tile.is_double() && is_live(tile);
        if is_open {
            self.doubles[kept] = OpenDouble { on, tile, needs: 1 };
        }
        self.double_count = kept as u8 + u8::from(is_open);
        is_open
    }

    /// Lays a tile on end number `index` of Chicken Foot's tree (R55, R56).
    #[inline]
    pub(crate) fn extend_tree(&mut self, index: usize, tile: Tile) {
        let on = Place::Tile(tile);
        let number = tile.other_half(self.ends[index].number);
        let foot = &mut self.doubles[0];
        if self.double_count > 0 && foot.needs > 1 {
            foot.needs -= 1;
            self.push(End { on, number });
            return;
        }
        *foot = OpenDouble {
            on,
            tile,
            needs: TOES,
        };
        self.double_count = tile.is_double().into();
        self.ends[index] = End { on, number };
    }

    fn push(&mut self, end: End) {
        self.ends[usize::from(self.end_count)] = end;
        self.end_count += 1;
    }
}

/// What lies past the lists' lengths means nothing.
impl PartialEq for Ends {
    fn eq(&self, other: &Self) -> bool {
        self.ends() == other.ends() && self.doubles() == other.doubles()
    }
}

impl Eq for Ends {}
