//! The players that `duel` offers. Two of them cheat, to measure what knowing the tiles is worth.

use anyhow::{Context, Result, bail};
use dominoes_bot::internals::{Family, Position, chance_after};
use dominoes_bot::{Hard, Level, Master, Turn};
use dominoes_engine::{Action, Round, Side};

/// `endgame` plays perfectly once this few tiles are left to hold or draw.
const ENDGAME_TILES: usize = 12;

pub type Player = Box<dyn Fn(&Turn) -> Option<Action> + Sync>;

pub fn player(name: &str, master: &Master) -> Result<Player> {
    let work = |text: &str| {
        text.parse()
            .with_context(|| format!("{name} has no valid budget"))
    };
    let as_master = |master: Master| -> Player {
        Box::new(move |turn| master.decide(&turn.view(), turn.seed()))
    };
    Ok(match name.split_once(':') {
        Some(("hard", text)) => {
            let hard = Hard::default().work(work(text)?);
            Box::new(move |turn| hard.decide(&turn.view(), turn.seed()))
        }
        Some(("master", text)) => as_master(master.clone().work(work(text)?)),
        Some(_) => bail!("{name} is not a player: only hard and master take a budget"),
        None if name == "master" => as_master(master.clone()),
        None if name == "true-deal" => Box::new(true_deal),
        None if name == "endgame" => Box::new(endgame),
        None => {
            let level: Level = name.parse()?;
            Box::new(move |turn| Some(turn.decide(level)))
        }
    })
}

fn true_deal(turn: &Turn) -> Option<Action> {
    let position = turn.true_position();
    let weights = Family::of(position.round.rules()).weights();
    best(&position.round, |action| {
        position.roll_out(action, weights).chance
    })
}

fn endgame(turn: &Turn) -> Option<Action> {
    let Position { round, observed } = turn.true_position();
    let rules = round.rules();
    let held: usize = rules.seats().map(|seat| round.hand(seat).len()).sum();
    if held + observed.public.drawable() > ENDGAME_TILES {
        return Some(turn.decide(Level::Hard));
    }
    let side = rules.side_of(round.turn());
    best(&round, |action| minimax(round, action, side))
}

fn best(round: &Round, value: impl Fn(Action) -> f32) -> Option<Action> {
    let valued = round.legal_actions().map(|action| (action, value(action)));
    let (action, _) = valued.max_by(|(_, one), (_, other)| one.total_cmp(other))?;
    Some(action)
}

/// `side`'s chance of winning the match after `action`, if everybody sees every tile.
fn minimax(mut round: Round, action: Action, side: Side) -> f32 {
    round
        .apply(round.turn(), action)
        .expect("the action is legal");
    let values = round.legal_actions().map(|next| minimax(round, next, side));
    let is_ours = round.rules().side_of(round.turn()) == side;
    let value = values.reduce(if is_ours { f32::max } else { f32::min });
    value.unwrap_or_else(|| chance_after(&round, side))
}
