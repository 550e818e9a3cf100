//! Mexican Train's and Chicken Foot's part of the audit.

mod coach;
mod facts;
mod tables;

use dominoes_engine::trains::{
    Action, Deal, Match, Place, RecordedHand, Round, Rules, Style, TileSet, TrainGames,
};
use dominoes_engine::{Refusal, Seat, Tile};
use game_leak_scan::{Declaration, Dice, Viewer};

use self::facts::{TrainFacts, is_turned_up};
pub(super) use self::tables::SEAT_COUNTS;
use super::family::{ChannelReader, FamilyParts, PlayedHand, Table};
use super::solver::{Solution, Solver};
use super::{board, channels};

// These are not the line games' phases, so that their many twins cannot stand in for these games'.
const OPENING: &str = "trains-opening";
const PLAYED: &str = "trains-played";
const DREW: &str = "trains-drew";
const PASSED: &str = "trains-passed";
const STOPPED: &str = "trains-stopped";
const SHOWDOWN: &str = "trains-showdown";
const ENDED: &str = "trains-ended";

pub(super) const LIMIT: &str = "A train game after its third deal, unless --option names its rounds. \
    Its first match is a short one, and later ones go through every size of table.";

impl FamilyParts for TrainGames {
    const DECLARED: &'static [Declaration] = &[
        Declaration::revealed(
            "R45",
            "in a train game, who held the engine, and how many tiles were drawn to find it",
        ),
        Declaration::revealed(
            "R49",
            "at a train game's showdown, the tiles left in the hands",
        ),
    ];
    const IDS_LIKE_TILES: &'static [&'static str] =
        &["double-nine", "double-twelve", "double-blank"];
    const CERTAIN_PHASES: &'static [&'static str] = &[OPENING, PLAYED];
    /// A whole match has a thousand moves, and one hand is much like another.
    const MAX_HANDS: u32 = 2;
    /// Four hands of fifteen from 90 tiles have over 2^190 deals.
    const ENTROPY_STYLE: Style = Style::MexicanTrain;

    fn readers() -> Vec<ChannelReader<Self>> {
        [
            &channels::readers()[..],
            &[coach::READER],
            &board::readers(),
        ]
        .concat()
    }

    fn style_id(style: Style) -> &'static str {
        style.id()
    }

    fn draw_table(style: Style, lap: usize, has_house_rules: bool, rng: &mut Dice) -> Table {
        tables::draw(style, lap, has_house_rules, rng)
    }

    fn phase(game: &Match, last: Option<Action>) -> &'static str {
        let ended_at = game.results().last().map(|result| result.seq);
        match last {
            None => OPENING,
            Some(_) if game.turn().is_none() => ENDED,
            Some(_) if ended_at == Some(game.version()) => SHOWDOWN,
            Some(Action::Play { .. }) => PLAYED,
            Some(Action::Draw) => DREW,
            Some(Action::Pass) => PASSED,
            Some(Action::Stop) => STOPPED,
        }
    }

    fn deal(game: &Match) -> Deal {
        game.deal()
    }

    fn random_deal(rules: &Rules, number: u32, rng: &mut Dice) -> Option<Deal> {
        let mut tiles = Vec::from_iter(rules.tiles_to_deal(rules.engine_of(number)?));
        rng.shuffle(&mut tiles);
        let size = usize::from(rules.tiles());
        let (dealt, stock) = tiles.split_at(size * rules.seat_count());
        let hands = dealt.chunks(size).map(|it| it.iter().copied().collect());
        Deal::new(&Vec::from_iter(hands), stock).ok()
    }

    fn another_deal(
        played: &PlayedHand<Self>,
        recorded: &RecordedHand,
        viewer: Viewer,
        rng: &mut Dice,
    ) -> Solution<Deal> {
        let solver = Solver::new(TrainFacts::new(played, &recorded.moves), viewer);
        let leader = recorded.deal.leader();
        solver.solve(rng).map(|deal| deal.with_leader(leader))
    }

    fn apply(round: &mut Round, seat: Seat, action: Action) -> Result<(), Refusal> {
        round.apply(seat, action)
    }

    fn hand(round: &Round, seat: Seat) -> TileSet {
        round.hand(seat)
    }

    fn stock(round: &Round) -> &[Tile] {
        round.stock()
    }

    fn is_turned_up(round: &Round) -> bool {
        is_turned_up(round)
    }

    /// A mask of 91 tiles does not fit in one of JSON's numbers, so it would be sent in two.
    fn totals(rules: &Rules, tiles: TileSet) -> Vec<(&'static str, u64)> {
        vec![
            ("the pips in", tiles.pips().into()),
            ("the score of", rules.score_of(tiles).into()),
            ("the bit mask of", tiles.bits() as u64),
            ("the upper bit mask of", (tiles.bits() >> u64::BITS) as u64),
        ]
    }

    /// Every tile on every end, and then a tile that is held on every train and on every tile.
    fn every_action(game: &Match, hand: TileSet) -> Vec<Action> {
        let tiles = game.rules().set().tiles().iter();
        let ends = game.round().public().ends().iter().map(|end| end.on);
        let on_ends = |tile| ends.clone().map(move |on| Action::Play { tile, on });
        let trains = (0..).map_while(Seat::new).map(Place::Train);
        let places = trains.chain([Place::Mexican]);
        let places = places.chain(tiles.clone().map(Place::Tile));
        let held = hand.iter().next().unwrap_or(Tile::DOUBLE_BLANK);
        let anywhere = places.map(|on| Action::Play { tile: held, on });
        let others = [Action::Draw, Action::Pass, Action::Stop];
        let plays = tiles.flat_map(on_ends).chain(anywhere);
        plays.chain(others).collect()
    }
}
