//! `dominoes arena`: one level against another, on duplicate deals.

mod report;
mod series;

use std::collections::HashSet;
use std::process::ExitCode;

use clap::value_parser;
use dominoes_bot::Level;
use dominoes_bot::family::BotFamily;
use dominoes_engine::family::TableRules;
use dominoes_engine::trains::TrainGames;
use dominoes_engine::{AnyStyle, LineGames};

use self::report::Report;
use self::series::Series;
use super::terminal::{json_line, print};

#[derive(clap::Args)]
pub struct Args {
    /// The style, such as dominican, all-fives or mexican-train
    #[arg(long)]
    style: AnyStyle,
    /// The level measured: easy, normal, hard, master or random. It plays one side
    #[arg(long, value_name = "LEVEL")]
    a: Level,
    /// The level that plays every other side
    #[arg(long, value_name = "LEVEL")]
    b: Level,
    /// How many matches. With a multiple of the number of sides, `a` plays every deal from each
    #[arg(long, value_parser = value_parser!(u64).range(1..=1_000_000_000))]
    matches: u64,
    /// The same seed gives the same matches, whatever the number of threads
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How many threads [default: one for each core]
    #[arg(long, value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// How many play [default: the style's usual number]
    #[arg(long)]
    seats: Option<usize>,
    /// A house rule, such as target=100; repeat it for more
    #[arg(long = "option", value_name = "ID=VALUE", value_parser = house_rule)]
    options: Vec<(String, String)>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

fn house_rule(text: &str) -> Result<(String, String), &'static str> {
    let (id, value) = text
        .split_once('=')
        .ok_or("write it as ID=VALUE, such as target=100")?;
    Ok((id.trim().to_owned(), value.trim().to_owned()))
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let mut named = HashSet::new();
    if let Some((id, _)) = args.options.iter().find(|(id, _)| !named.insert(id)) {
        anyhow::bail!("--option gives `{id}` twice");
    }
    let report = match args.style {
        AnyStyle::Line(style) => play::<LineGames>(args, style, style.usual_seats()),
        AnyStyle::Trains(style) => play::<TrainGames>(args, style, style.usual_seats()),
    }?;
    let text = if args.json {
        json_line(&report)
    } else {
        report.to_string()
    };
    print(&text)?;
    Ok(ExitCode::SUCCESS)
}

fn play<F: BotFamily>(
    args: &Args,
    style: <F::Rules as TableRules>::Style,
    usual_seats: usize,
) -> anyhow::Result<Report> {
    let options = args
        .options
        .iter()
        .map(|(id, value)| (id.as_str(), value.as_str()));
    let series = Series::<F> {
        rules: F::Rules::with_options(style, args.seats.unwrap_or(usual_seats), options)?,
        a: args.a,
        b: args.b,
        matches: args.matches,
        seed: args.seed,
    };
    Ok(Report::new(&series, &series.play(args.threads)?))
}
