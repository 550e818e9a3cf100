//! Plays any two sides against each other on duplicate deals, with players that `dominoes arena` lacks.

use std::time::Instant;

use anyhow::{Context, Result, bail};
use clap::Parser;
use dominoes_bot::internals::{Family, Position, chance_after};
use dominoes_bot::{Arena, Hard, Level, Master, Tally, Turn};
use dominoes_engine::{Action, Round, Rules, Side, Style};
use rayon::prelude::*;

/// The tiles left in all hands from which `endgame` plays perfectly.
const ENDGAME: usize = 12;

#[derive(Parser)]
struct Args {
    style: Style,
    /// A player, or PLAYER+PARTNER. Each is a level; `hard:WORK` or `master:WORK`; `true-deal`, which is
    /// hard's rollouts on the real tiles; or `endgame`, which is hard until it sees and solves the last twelve
    a: String,
    /// The same, for every other side
    b: String,
    matches: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long)]
    seats: Option<usize>,
    /// A house rule, as ID=VALUE
    #[arg(long)]
    option: Vec<String>,
    /// Master's weights, if not those that are shipped
    #[arg(long)]
    weights: Option<std::path::PathBuf>,
}

type Player = Box<dyn Fn(&Turn) -> Option<Action> + Sync>;

fn player(name: &str, master: &Master) -> Result<Player> {
    let master = master.clone();
    Ok(
        match name
            .split_once(':')
            .map(|(level, work)| (level, work.parse()))
        {
            Some(("hard", Ok(work))) => {
                Box::new(move |turn| Hard::default().work(work).decide(&turn.view(), turn.seed()))
            }
            Some(("master", Ok(work))) => {
                Box::new(move |turn| master.clone().work(work).decide(&turn.view(), turn.seed()))
            }
            Some(_) => bail!("{name} is no player"),
            None if name == "master" => {
                Box::new(move |turn| master.decide(&turn.view(), turn.seed()))
            }
            None if name == "true-deal" => Box::new(|turn| {
                let position = turn.true_position();
                let weights = Family::of(position.round.rules()).weights();
                best(&position, |action| {
                    position.roll_out(action, weights).chance
                })
            }),
            None if name == "endgame" => Box::new(|turn| {
                endgame(&turn.true_position()).or_else(|| Some(turn.decide(Level::Hard)))
            }),
            None => {
                let level: Level = name.parse()?;
                Box::new(move |turn| Some(turn.decide(level)))
            }
        },
    )
}

fn best(position: &Position, value: impl Fn(Action) -> f32) -> Option<Action> {
    let valued = position
        .round
        .legal_actions()
        .map(|action| (action, value(action)));
    valued
        .max_by(|one, other| one.1.total_cmp(&other.1))
        .map(|it| it.0)
}

fn endgame(position: &Position) -> Option<Action> {
    let (round, rules) = (position.round, position.round.rules());
    let left = rules
        .seats()
        .map(|seat| round.hand(seat).len())
        .sum::<usize>()
        + position.clues.public.drawable();
    (left <= ENDGAME).then(|| {
        best(position, |action| {
            solve(round, action, rules.side_of(round.turn()))
        })
    })?
}

/// `side`'s chance after `action`, if everybody sees every tile.
fn solve(mut round: Round, action: Action, side: Side) -> f32 {
    round.apply(round.turn(), action).expect("it is legal");
    let values = round.legal_actions().map(|next| solve(round, next, side));
    let pick = if round.rules().side_of(round.turn()) == side {
        f32::max
    } else {
        f32::min
    };
    values
        .reduce(pick)
        .unwrap_or_else(|| chance_after(&round, side))
}

fn main() -> Result<()> {
    let args = Args::parse();
    let master = match &args.weights {
        Some(file) => {
            Master::from_weights(&std::fs::read(file)?).context("those are not master's weights")?
        }
        None => Master::default(),
    };
    let options = args
        .option
        .iter()
        .map(|it| it.split_once('=').unwrap_or((it, "")));
    let arena = Arena::new(
        Rules::new(
            args.style,
            args.seats.unwrap_or(args.style.usual_seats()),
            options,
        )?,
        args.seed,
    );
    let side = |names: &str| {
        names
            .split('+')
            .map(|name| player(name, &master))
            .collect::<Result<Vec<_>>>()
    };
    let sides = [side(&args.a)?, side(&args.b)?];
    let play = |number: u64| {
        let mut times = [Vec::new(), Vec::new()];
        let [a, b] = times.each_mut();
        let act = |side: &[Player], turn: &Turn, times: &mut Vec<f64>| {
            // Partners sit opposite, and change places after each run of deals.
            let place = turn.view().active_player_index.unwrap_or(0) / 2 + (number / 2) as usize;
            let began = Instant::now();
            let action = side[place % side.len()](turn).expect("it is the player's turn");
            times.push(1e3 * began.elapsed().as_secs_f64());
            action
        };
        (
            arena.play(
                number,
                |turn| act(&sides[0], turn, a),
                |turn| act(&sides[1], turn, b),
            ),
            times,
        )
    };
    let (mut tally, mut times) = (Tally::default(), [Vec::new(), Vec::new()]);
    for (more, taken) in (0..args.matches)
        .into_par_iter()
        .map(play)
        .collect::<Vec<_>>()
    {
        tally += more;
        times
            .iter_mut()
            .zip(taken)
            .for_each(|(all, more)| all.extend(more));
    }
    let [rate, low, high] =
        [tally.rate(), tally.interval().0, tally.interval().1].map(|share| 100.0 * share);
    println!(
        "{}: {} won {rate:.1}% ({low:.1} to {high:.1}) of {} against {}",
        args.style, args.a, args.matches, args.b
    );
    for (name, mut times) in [&args.a, &args.b].into_iter().zip(times) {
        times.sort_by(f64::total_cmp);
        let [median, slow] = [50, 99].map(|percent| {
            times
                .get(times.len() * percent / 100)
                .copied()
                .unwrap_or(0.0)
        });
        println!(
            "  {name}: mean {:.1} ms, median {median:.1}, p99 {slow:.1}",
            times.iter().sum::<f64>() / times.len() as f64
        );
    }
    Ok(())
}
