//! The line games' part of a record's JSON.

use crate::base::deal_error::DealError;
use crate::base::record::{RecordError, RecordFormat, WrittenHand};
use crate::base::tile::Tile;
use crate::line::action::Action;
use crate::line::deal::{Deal, not_distinct};
use crate::line::family::{LineGames, RecordedHand};
use crate::line::rules::{Rules, RulesError};
use crate::line::setting::Setting;
use crate::line::style::Style;
use crate::line::tile_set::{TileSet, distinct};

impl RecordFormat<LineGames> for Deal {
    fn recorded_rules<'a>(
        style: Style,
        seats: usize,
        options: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Rules, RulesError> {
        Rules::recorded(style, seats, options)
    }

    fn setting_value(rules: &Rules, id: &str) -> Option<String> {
        let setting: Setting = id.parse().ok()?;
        Some(rules.value(setting).into_owned())
    }

    fn check_against(&self, rules: &Rules, _: u32) -> Result<(), DealError> {
        self.check(rules)
    }

    fn read_hand(written: &WrittenHand, rules: &Rules) -> Result<RecordedHand, RecordError> {
        let deal = read_deal(written, rules).map_err(RecordError::bad)?;
        let moves = written.moves(Action::read)?;
        // The lead's first number faces left (R25).
        let lead = moves.iter().find(|(action, _)| action.tile().is_some());
        let low_left = lead.is_some_and(|&(_, low_first)| low_first);
        let moves = moves.into_iter().map(|(action, _)| action).collect();
        Ok(RecordedHand::new(deal.with_low_left(low_left), moves))
    }

    fn write_hand(hand: &RecordedHand) -> WrittenHand {
        let deal = &hand.deal;
        let write = |action: &Action| match action {
            // The lead's first number faces left (R25).
            Action::Play { tile, arm: None } if deal.low_left() => {
                format!("{}-{}", tile.low(), tile.high())
            }
            Action::Play { .. } | Action::Draw | Action::Pass | Action::HandOver => {
                action.to_string()
            }
        };
        let moves = hand.moves.iter().map(write);
        WrittenHand::new(deal.hands(), deal.stated_stock(), deal.leader(), moves)
    }

    fn with_unknown_stock_shuffled(self, shuffle: impl FnOnce(&mut [Tile])) -> Self {
        if self.stock_is_ordered() {
            return self;
        }
        self.with_stock_shuffled(shuffle)
    }
}

fn read_deal(written: &WrittenHand, rules: &Rules) -> Result<Deal, DealError> {
    distinct(written.deal.iter().flatten().copied()).map_err(not_distinct)?;
    let hands = written.deal.iter();
    let hands: Vec<TileSet> = hands.map(|hand| hand.iter().copied().collect()).collect();
    let deal = match &written.stock {
        Some(stock) => Deal::new(&hands, stock),
        None => Deal::of_hands(rules, &hands),
    };
    Ok(deal?.with_leader(written.leader()?))
}
