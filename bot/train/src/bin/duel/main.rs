//! Plays any two sides against each other on duplicate deals, with players that `dominoes arena` lacks.

mod player;

use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result};
use clap::Parser;
use dominoes_bot::{Arena, Master, Tally, Turn};
use dominoes_engine::{Action, Rules, Style};
use rayon::prelude::*;

use self::player::{Player, player};

#[derive(Parser)]
struct Args {
    style: Style,
    /// A player, or PLAYER+PARTNER. Each is a level; `hard:WORK` or `master:WORK`; `true-deal`, which is
    /// hard's rollouts on the real tiles; or `endgame`, which is hard until it sees and solves the last twelve
    a: String,
    /// The players of every other side, written in the same way
    b: String,
    matches: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long)]
    seats: Option<usize>,
    /// A house rule, as ID=VALUE
    #[arg(long)]
    option: Vec<String>,
    /// A weights file for master, in place of the built-in one
    #[arg(long)]
    weights: Option<PathBuf>,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let master = match &args.weights {
        Some(path) => {
            read_master(path).with_context(|| format!("cannot use {}", path.display()))?
        }
        None => Master::default(),
    };
    let options = args.option.iter();
    let options = options.map(|option| option.split_once('=').unwrap_or((option, "")));
    let seats = args.seats.unwrap_or(args.style.usual_seats());
    let arena = Arena::new(Rules::new(args.style, seats, options)?, args.seed);
    let players = |names: &str| -> Result<Vec<Player>> {
        names.split('+').map(|name| player(name, &master)).collect()
    };
    let [a, b] = [players(&args.a)?, players(&args.b)?];
    let play = |number: u64| {
        let [mut a_times, mut b_times] = [Vec::new(), Vec::new()];
        let tally = arena.play(
            number,
            |turn| timed_move(&a, number, turn, &mut a_times),
            |turn| timed_move(&b, number, turn, &mut b_times),
        );
        (tally, [a_times, b_times])
    };
    let results: Vec<_> = (0..args.matches).into_par_iter().map(play).collect();

    let mut tally = Tally::default();
    for &(result, _) in &results {
        tally += result;
    }
    let (low, high) = tally.interval();
    let [rate, low, high] = [tally.rate(), low, high].map(|share| 100.0 * share);
    println!(
        "{}: {} won {rate:.1}% ({low:.1} to {high:.1}) of {} against {}",
        args.style, args.a, args.matches, args.b
    );
    for (side, name) in [&args.a, &args.b].into_iter().enumerate() {
        let times = results.iter().flat_map(|(_, times)| &times[side]);
        print_times(name, times.copied().collect());
    }
    Ok(())
}

fn read_master(path: &Path) -> Result<Master> {
    Ok(Master::from_weights(&std::fs::read(path)?)?)
}

/// Has one of a side's players move, and adds the time that it took, in milliseconds, to `times`.
fn timed_move(players: &[Player], match_number: u64, turn: &Turn, times: &mut Vec<f64>) -> Action {
    // Partners sit opposite each other, and change seats once both sides have played a set of deals.
    let index = turn.view().active_player_index.unwrap_or(0) / 2 + (match_number / 2) as usize;
    let start = Instant::now();
    let action = players[index % players.len()](turn).expect("it is the player's turn");
    times.push(1e3 * start.elapsed().as_secs_f64());
    action
}

fn print_times(name: &str, mut times: Vec<f64>) {
    times.sort_by(f64::total_cmp);
    let percentile = |percent| times.get(times.len() * percent / 100).copied();
    let [median, p99] = [50, 99].map(|percent| percentile(percent).unwrap_or(0.0));
    let mean = times.iter().sum::<f64>() / times.len() as f64;
    println!("  {name}: mean {mean:.1} ms, median {median:.1}, p99 {p99:.1}");
}
