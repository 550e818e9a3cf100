//! The line games' part of the audit.

mod coach;
mod facts;

use dominoes_engine::family::RecordedHand;
use dominoes_engine::{
    Action, Arm, Deal, LineGames, Match, Refusal, Round, Rules, Seat, Secret, Setting, Style, Tile,
    trains::TileSet,
};
use game_leak_scan::{Declaration, Dice, Viewer};

use self::facts::{LineFacts, is_turned_up, widened};
use super::family::{ChannelReader, FamilyParts, PlayedHand, Table};
use super::solver::{Solution, Solver};
use super::{board, channels};

const OPENING: &str = "opening";
const PLAYED: &str = "played";
const DREW: &str = "drew";
const PASSED: &str = "passed";
const SHOWDOWN: &str = "showdown";
const ENDED: &str = "ended";
pub(super) const PHASES: [&str; 6] = [OPENING, PLAYED, DREW, PASSED, SHOWDOWN, ENDED];

/// With house rules, about one setting in this many is changed.
const ONE_SETTING_IN: usize = 3;
/// Hands worth one point can take thousands of moves to reach a high target.
const MAX_MOVES: u32 = 600;

impl FamilyParts for LineGames {
    const DECLARED: &'static [Declaration] = &[Declaration::revealed(
        "R18",
        "at the showdown, the tiles left in the hands; under `showdown: totals`, only their pips",
    )];
    const IDS_LIKE_TILES: &'static [&'static str] = &["double-six", "double-nine"];
    const CERTAIN_PHASES: &'static [&'static str] = &[OPENING, PLAYED, ENDED];
    const MAX_HANDS: u32 = u32::MAX;
    /// Four hands of ten from 55 tiles have over 2^100 deals.
    const ENTROPY_STYLE: Style = Style::Cuban;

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

    fn draw_table(style: Style, _: usize, has_house_rules: bool, rng: &mut Dice) -> Table {
        let mut table = Table {
            seats: style.usual_seats(),
            options: Vec::new(),
            max_moves: MAX_MOVES,
        };
        if has_house_rules {
            for &setting in Setting::ALL {
                // The showdown decides most of what stays hidden, so each of its values gets its share.
                if setting == Setting::Showdown || rng.below(ONE_SETTING_IN) == 0 {
                    let value = *rng.pick(setting.values());
                    table.options.push((setting.id(), value));
                }
            }
            table.seats = 2 + rng.below(3);
        }
        table
    }

    fn phase(game: &Match, last: Option<Action>) -> &'static str {
        match last {
            None => OPENING,
            Some(_) if game.turn().is_none() => ENDED,
            // Like the deal, a hand-over leaves nothing on the table.
            Some(Action::HandOver) => OPENING,
            Some(_) if game.round().ends().is_empty() => SHOWDOWN,
            Some(Action::Draw) => DREW,
            Some(Action::Pass) => PASSED,
            Some(_) => PLAYED,
        }
    }

    fn deal(game: &Match) -> Deal {
        *game.round().deal()
    }

    fn random_deal(rules: &Rules, _: u32, rng: &mut Dice) -> Option<Deal> {
        let other = Match::new(*rules, Secret::new(rng.bytes()));
        Some(other.round().deal().with_leader(None))
    }

    fn another_deal(
        played: &PlayedHand<Self>,
        recorded: &RecordedHand<Self>,
        viewer: Viewer,
        rng: &mut Dice,
    ) -> Solution<Deal> {
        let solver = Solver::new(LineFacts::new(played, &recorded.moves), viewer);
        let leader = recorded.deal.leader();
        solver.solve(rng).map(|deal| deal.with_leader(leader))
    }

    fn apply(round: &mut Round, seat: Seat, action: Action) -> Result<(), Refusal> {
        round.apply(seat, action).map(drop)
    }

    fn hand(round: &Round, seat: Seat) -> TileSet {
        widened(round.hand(seat))
    }

    fn stock(round: &Round) -> &[Tile] {
        round.stock()
    }

    fn is_turned_up(round: &Round) -> bool {
        is_turned_up(round)
    }

    fn totals(_: &Rules, tiles: TileSet) -> Vec<(&'static str, u64)> {
        vec![
            ("the pips in", tiles.pips().into()),
            ("the bit mask of", tiles.bits() as u64),
        ]
    }

    fn every_action(game: &Match, _: TileSet) -> Vec<Action> {
        let arms = Arm::ALL.map(Some).into_iter().chain([None]);
        let tiles = game.rules().set().tiles().iter();
        let plays = tiles.flat_map(|tile| arms.clone().map(move |arm| Action::Play { tile, arm }));
        let others = [Action::Draw, Action::Pass, Action::HandOver];
        plays.chain(others).collect()
    }
}
