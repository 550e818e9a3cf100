//! The line games' part of a link. The order of the fields and the codes below are the format.

use serde::{Deserialize, Serialize};

use crate::base::record::LinkFormat;
use crate::base::seat::Seat;
use crate::base::tile::Tile;
use crate::line::action::{Action, Arm};
use crate::line::deal::Deal;
use crate::line::family::LineGames;
use crate::line::limits::LINE_TILE_COUNT;
use crate::line::rules::{Rules, RulesError};
use crate::line::setting::Setting;
use crate::line::style::Style;
use crate::line::tile_set::TileSet;

const DRAW: u16 = 0;
const PASS: u16 = 1;
const FIRST_PLAY: u16 = 2;
/// A tile has a code for being the lead, and one for each of the four arms.
const CODES_PER_TILE: u16 = 5;
const HAND_OVER: u16 = FIRST_PLAY + LINE_TILE_COUNT as u16 * CODES_PER_TILE;

#[derive(Serialize, Deserialize)]
pub struct PackedDeal {
    hands: Vec<u64>,
    /// The stock is empty where its order is unknown.
    stock: Vec<usize>,
    leader: Option<usize>,
    low_left: bool,
}

impl LinkFormat<LineGames> for Deal {
    const FORMAT: u8 = 3;
    const FORMATS_WITHOUT_TEAMS: &'static [u8] = &[1, 2];

    type Packed = PackedDeal;

    fn positional_settings(_: Style) -> impl Iterator<Item = &'static str> {
        let settings = Setting::ALL.iter();
        let first = settings.filter(|setting| setting.neutral().is_none());
        first.map(|setting| setting.id())
    }

    fn is_unknown(error: &RulesError) -> bool {
        use RulesError::{BadValue, UnknownSetting, UnknownStyle};
        matches!(error, UnknownStyle(_) | UnknownSetting(_) | BadValue(..))
    }

    fn pack(&self) -> PackedDeal {
        let stock = self.stated_stock().unwrap_or_default();
        PackedDeal {
            hands: self.hands().iter().map(|hand| hand.bits()).collect(),
            stock: stock.iter().map(|tile| tile.index()).collect(),
            leader: self.leader().map(Seat::index),
            low_left: self.low_left(),
        }
    }

    fn unpack(packed: &PackedDeal, rules: &Rules) -> Option<Self> {
        let hands = packed.hands.iter().copied().map(TileSet::from_bits);
        let hands: Vec<TileSet> = hands.collect();
        let stock: Option<Vec<Tile>> = packed.stock.iter().copied().map(tile_at).collect();
        let leader = match packed.leader {
            Some(index) => Some(*Seat::ALL.get(index)?),
            None => None,
        };
        let deal = match &stock?[..] {
            [] => Self::of_hands(rules, &hands),
            stock => Self::new(&hands, stock),
        };
        let deal = deal.ok()?.with_leader(leader);
        Some(deal.with_low_left(packed.low_left))
    }

    fn move_code(action: Action) -> u16 {
        match action {
            Action::Draw => DRAW,
            Action::Pass => PASS,
            Action::HandOver => HAND_OVER,
            Action::Play { tile, arm } => {
                let arm_code = arm.map_or(0, |arm| arm.index() + 1);
                FIRST_PLAY + tile.index() as u16 * CODES_PER_TILE + arm_code as u16
            }
        }
    }

    fn move_of(code: u16) -> Option<Action> {
        match code {
            DRAW => Some(Action::Draw),
            PASS => Some(Action::Pass),
            HAND_OVER => Some(Action::HandOver),
            _ => {
                let tile = (code - FIRST_PLAY) / CODES_PER_TILE;
                let arm_code = (code - FIRST_PLAY) % CODES_PER_TILE;
                let arm = arm_code
                    .checked_sub(1)
                    .map(|arm| Arm::ALL[usize::from(arm)]);
                tile_at(tile.into()).map(|tile| Action::Play { tile, arm })
            }
        }
    }
}

fn tile_at(index: usize) -> Option<Tile> {
    TileSet::ALL.iter().nth(index)
}
