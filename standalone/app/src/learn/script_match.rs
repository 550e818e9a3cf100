//! A script's match, of either family. Its moves go in and out as text, so that the code which
//! steps through a script is compiled once.

use dominoes_engine::{Action, Deal, Match, Secret, Setup, Tile, trains};

use super::script::{LEARNER, Script, tile_of, tiles};
use crate::game::{AnyRules, Game, in_any_game};

pub type ScriptMatch = Game<Match, trains::Match>;

/// The script's match before its first move.
pub fn opening(script: &Script) -> ScriptMatch {
    let secret = Secret::new([0; 32]);
    let started = match script.rules() {
        Game::Line(rules) => {
            let deals = script.deals.iter().zip(0..).map(|(text, hand)| {
                let (hands, stock) = piles(text, script.seats, rules.set().tiles());
                let deal = Deal::new(&hands, &stock).expect("a script has no tile twice");
                deal.with_leader(script.leader.filter(|_| hand == 0))
            });
            let setup = Setup::new(rules, secret).id(script.lesson);
            setup.deals(deals).start().map(Game::Line)
        }
        Game::Trains(rules) => {
            let deals = script.deals.iter().zip(0..).map(|(text, hand)| {
                let engine = rules.engine_of(hand).expect("the match has that hand");
                let (hands, stock) = piles(text, script.seats, rules.tiles_to_deal(engine));
                let deal = trains::Deal::new(&hands, &stock).expect("a script has no tile twice");
                deal.with_leader(script.leader.filter(|_| hand == 0))
            });
            let setup = trains::Setup::new(rules, secret).id(script.lesson);
            setup.deals(deals).start().map(Game::Trains)
        }
    };
    started.expect("a script's deals suit its rules")
}

/// The hands and the stock of one of a script's deals. The stock ends with the rest of `set`.
fn piles<Set>(deal: &str, seats: usize, set: Set) -> (Vec<Set>, Vec<Tile>)
where
    Set: FromIterator<Tile> + IntoIterator<Item = Tile>,
{
    let stated: Vec<Tile> = tiles(deal).collect();
    let mut piles = deal.split('/').map(tiles);
    let hands = piles.by_ref().take(seats).map(Set::from_iter).collect();
    let rest = set.into_iter().filter(|tile| !stated.contains(tile));
    (hands, piles.flatten().chain(rest).collect())
}

pub fn rules_of(game: &ScriptMatch) -> AnyRules {
    in_any_game!(game, game => (*game.rules()).into())
}

/// How many moves have been made.
pub fn version(game: &ScriptMatch) -> u32 {
    in_any_game!(game, game => game.version())
}

/// The legal moves that make the script's move `text`, each written as in a record.
pub fn ways_to_make(game: &ScriptMatch, text: &str) -> Vec<String> {
    match game {
        Game::Line(game) => line_ways(game, text).map(|way| way.to_string()).collect(),
        Game::Trains(game) => {
            let legal = game.round().legal_actions().map(|way| way.to_string());
            legal.filter(|way| way == text).collect()
        }
    }
}

/// In a line game, a script's move may fit two ends that show the same number.
pub fn line_ways(game: &Match, text: &str) -> impl Iterator<Item = Action> {
    let round = game.round();
    let tile = tile_of(text);
    let joins = move |arm| {
        let number = round.ends().number(arm);
        number.is_some_and(|number| text.starts_with(&number.to_string()))
    };
    let is_meant = move |action: &Action| match *action {
        Action::Play { tile: laid, arm } => Some(laid) == tile && arm.is_none_or(joins),
        Action::Draw | Action::Pass | Action::HandOver => action.to_string() == text,
    };
    round.legal_actions().filter(is_meant)
}

/// Makes the script's move `text`, in the `chosen` way if that is one of its ways.
pub fn play(game: &mut ScriptMatch, text: &str, chosen: Option<&String>) {
    let ways = ways_to_make(game, text);
    let way = chosen.filter(|way| ways.contains(way)).or(ways.first());
    let way = way.expect("a script's moves are legal");
    in_any_game!(game, game => game.play(way.parse().expect("a move reads as it is written")))
        .expect("the move is legal");
}

/// The pips that decided the last finished hand: the learner's side's, and then the rivals'. In a
/// train game, where each plays alone, the rival is the next seat.
pub fn pips_left(game: &ScriptMatch) -> Option<(u32, u32)> {
    match game {
        Game::Line(game) => {
            let award = game.results().last()?.award?;
            Some((award.own_pips, award.opponent_pips))
        }
        Game::Trains(game) => {
            let showdown = &game.results().last()?.showdown;
            let next = game.rules().next_seat(LEARNER);
            Some((showdown[LEARNER.index()].pips, showdown[next.index()].pips))
        }
    }
}
