//! The train games' part of a link. The order of the fields and the codes below are the format.

use serde::{Deserialize, Serialize};

use crate::base::record::LinkFormat;
use crate::base::seat::Seat;
use crate::base::tile::Tile;
use crate::trains::action::{Action, Place};
use crate::trains::deal::Deal;
use crate::trains::family::TrainGames;
use crate::trains::limits::{MAX_SEATS, TILE_COUNT};
use crate::trains::rules::{Rules, RulesError};
use crate::trains::style::Style;
use crate::trains::tile_set::TileSet;

const DRAW: u16 = 0;
const PASS: u16 = 1;
const STOP: u16 = 2;
const FIRST_PLAY: u16 = 3;
/// The places are the eight seats' trains, the Mexican, and then each tile.
const MEXICAN: usize = MAX_SEATS;
const FIRST_TILE: usize = MEXICAN + 1;

#[derive(Serialize, Deserialize)]
pub struct PackedDeal {
    hands: Vec<u128>,
    stock: Vec<usize>,
    leader: Option<usize>,
}

impl LinkFormat<TrainGames> for Deal {
    /// The numbers below this one are left to the line games.
    const FORMAT: u8 = 64;

    type Packed = PackedDeal;

    fn positional_settings(style: Style) -> impl Iterator<Item = &'static str> {
        let settings = style.settings().iter();
        let first = settings.filter(|setting| setting.neutral().is_none());
        first.map(|setting| setting.id())
    }

    fn is_unknown(error: &RulesError) -> bool {
        use RulesError::{BadValue, UnknownSetting, UnknownStyle};
        matches!(error, UnknownStyle(_) | UnknownSetting(..) | BadValue(..))
    }

    fn pack(&self) -> PackedDeal {
        PackedDeal {
            hands: self.hands().iter().map(|hand| hand.bits()).collect(),
            stock: self.stock().iter().map(|tile| tile.index()).collect(),
            leader: self.leader().map(Seat::index),
        }
    }

    fn unpack(packed: &PackedDeal, _: &Rules) -> Option<Self> {
        let hands = Vec::from_iter(packed.hands.iter().copied().map(TileSet::from_bits));
        let stock: Option<Vec<Tile>> = packed.stock.iter().copied().map(tile_at).collect();
        let leader = match packed.leader {
            Some(index) => Some(Seat::new(index)?),
            None => None,
        };
        Some(Self::new(&hands, &stock?).ok()?.with_leader(leader))
    }

    fn move_code(action: Action) -> u16 {
        match action {
            Action::Draw => DRAW,
            Action::Pass => PASS,
            Action::Stop => STOP,
            Action::Play { tile, on } => {
                let place = match on {
                    Place::Train(seat) => seat.index(),
                    Place::Mexican => MEXICAN,
                    Place::Tile(touched) => FIRST_TILE + touched.index(),
                };
                FIRST_PLAY + (place * TILE_COUNT + tile.index()) as u16
            }
        }
    }

    fn move_of(code: u16) -> Option<Action> {
        match code {
            DRAW => Some(Action::Draw),
            PASS => Some(Action::Pass),
            STOP => Some(Action::Stop),
            _ => {
                let play = usize::from(code - FIRST_PLAY);
                let on = match play / TILE_COUNT {
                    seat @ ..MEXICAN => Place::Train(Seat::new(seat)?),
                    MEXICAN => Place::Mexican,
                    place => Place::Tile(tile_at(place - FIRST_TILE)?),
                };
                tile_at(play % TILE_COUNT).map(|tile| Action::Play { tile, on })
            }
        }
    }
}

fn tile_at(index: usize) -> Option<Tile> {
    (index < TILE_COUNT).then_some(Tile(index as u8))
}
