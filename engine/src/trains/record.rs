//! The train games' part of a record's JSON.

use crate::base::deal_error::DealError;
use crate::base::record::{RecordError, RecordFormat, WrittenHand};
use crate::base::text::list;
use crate::trains::action::Action;
use crate::trains::deal::Deal;
use crate::trains::family::{RecordedHand, TrainGames};
use crate::trains::round::Round;
use crate::trains::rules::Rules;
use crate::trains::tile_set::{TileSet, distinct};

impl RecordFormat<TrainGames> for Deal {
    fn setting_value(rules: &Rules, id: &str) -> Option<String> {
        let found = rules.values().find(|(setting, _)| setting.id() == id);
        found.map(|(_, value)| value.into_owned())
    }

    fn check_against(&self, rules: &Rules, hand: u32) -> Result<(), DealError> {
        self.check(rules, hand).map(drop)
    }

    fn read_hand(written: &WrittenHand, _: &Rules) -> Result<RecordedHand, RecordError> {
        let deal = read_deal(written).map_err(RecordError::bad)?;
        Ok(RecordedHand::new(deal, written.moves(str::parse)?))
    }

    fn write_hand(hand: &RecordedHand) -> WrittenHand {
        let (deal, moves) = (&hand.deal, hand.moves.iter().map(Action::to_string));
        WrittenHand::new(deal.hands(), Some(deal.stock()), deal.leader(), moves)
    }

    /// A record does not name its engines, and they change with `rounds`.
    fn note_on_refusal(round: &Round) -> String {
        let public = round.public();
        let ends = public.open_ends();
        let ends = Vec::from_iter(ends.map(|end| format!("{} on {}", end.number, end.on)));
        let engine = public.engine();
        format!(" (engine: {engine}; open ends: [{}])", list(&ends))
    }
}

fn read_deal(written: &WrittenHand) -> Result<Deal, DealError> {
    let hands = written
        .deal
        .iter()
        .map(|hand| distinct(hand.iter().copied()));
    let hands: Result<Vec<TileSet>, _> = hands.collect();
    let stock = written.stock.as_ref().ok_or(DealError::NoStock)?;
    let deal = Deal::new(&hands.map_err(DealError::Duplicate)?, stock)?;
    Ok(deal.with_leader(written.leader()?))
}
