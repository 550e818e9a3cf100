//! What the audit needs to know of a family of games.

use dominoes_engine::family::{Family, Match, RecordedHand, TableRules};
use dominoes_engine::{Refusal, Seat, Tile, trains::TileSet};
use dominoes_module::family::ModuleFamily;
use game_leak_scan::{Channel, Declaration, Dice, Message, Viewer};

use super::solver::Solution;

pub(super) type StyleOf<F> = <<F as Family>::Rules as TableRules>::Style;

/// A channel, and how to read it.
pub(super) type ChannelReader<F> = (Channel, fn(&Match<F>, Viewer) -> Vec<Message>);

/// A family of games that can be audited: the line games, or Mexican Train and Chicken Foot.
#[expect(private_bounds, reason = "only this crate implements the trait")]
pub trait AuditedFamily: FamilyParts {}

impl<F: FamilyParts> AuditedFamily for F {}

/// A family's part of the audit. Whatever the family, tiles are held in the widest `TileSet`.
///
/// Only `readers` may reach a view. The rest is the audit's own account of the match.
pub(super) trait FamilyParts: ModuleFamily {
    /// The family's exceptions to secrecy, by their numbers in `RULINGS.md`.
    const DECLARED: &'static [Declaration];
    /// Ids of settings and values that are not read as tiles. They are in every view, and a capture
    /// has no twins to prove that they are fixed text.
    const IDS_LIKE_TILES: &'static [&'static str];
    /// The phases of every match, whatever its rules.
    const CERTAIN_PHASES: &'static [&'static str];
    /// How many hands of a match are played, unless the user names the match's length.
    const MAX_HANDS: u32;
    /// The table whose deals the entropy check makes. It has over 2^64 of them.
    const ENTROPY_STYLE: StyleOf<Self>;

    /// Every channel on which the family's games send something.
    fn readers() -> Vec<ChannelReader<Self>>;

    fn style_id(style: StyleOf<Self>) -> &'static str;

    /// Draws the table of a style's match number `lap`. The rules may still refuse it.
    fn draw_table(style: StyleOf<Self>, lap: usize, has_house_rules: bool, rng: &mut Dice)
    -> Table;

    /// The phase that the `last` move has led to.
    fn phase(game: &Match<Self>, last: Option<Self::Action>) -> &'static str;

    /// The deal of the hand on the table.
    fn deal(game: &Match<Self>) -> Self::Deal;

    /// A random deal for hand `number`, if the match can have such a hand.
    fn random_deal(rules: &Self::Rules, number: u32, rng: &mut Dice) -> Option<Self::Deal>;

    /// Another deal on which `recorded`'s moves would have shown `viewer` the same.
    fn another_deal(
        played: &PlayedHand<Self>,
        recorded: &RecordedHand<Self>,
        viewer: Viewer,
        rng: &mut Dice,
    ) -> Solution<Self::Deal>;

    fn apply(round: &mut Self::Round, seat: Seat, action: Self::Action) -> Result<(), Refusal>;

    fn hand(round: &Self::Round, seat: Seat) -> TileSet;

    fn stock(round: &Self::Round) -> &[Tile];

    /// Whether the tiles left in the hands have been shown.
    fn is_turned_up(round: &Self::Round) -> bool;

    /// The numbers that a host might work out from hidden tiles, each with its name.
    fn totals(rules: &Self::Rules, tiles: TileSet) -> Vec<(&'static str, u64)>;

    /// The actions to try for a player who holds `hand`, legal or not.
    fn every_action(game: &Match<Self>, hand: TileSet) -> Vec<Self::Action>;
}

/// What a random match is played under.
pub(super) struct Table {
    pub seats: usize,
    pub options: Vec<(&'static str, &'static str)>,
    /// A longer match is replaced, because the time of its audit grows as the square of its length.
    pub max_moves: u32,
}

/// One hand of a match, with every tile showing.
pub(super) struct PlayedHand<F: Family> {
    /// Which hand of the match it is, from 0.
    pub number: u32,
    /// The step at which the hand was dealt.
    pub dealt_at: usize,
    pub deal: F::Deal,
    /// The hand before its first move.
    pub opening: F::Round,
    /// The hand after its last recorded move.
    pub closing: F::Round,
}

pub(super) fn seats(rules: &impl TableRules) -> impl Iterator<Item = Seat> + Clone + 'static {
    (0..rules.seat_count()).filter_map(Seat::new)
}
