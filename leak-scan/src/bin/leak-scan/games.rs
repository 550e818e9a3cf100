//! The commands for anybody's game.

use std::path::{Path, PathBuf};
use std::time::Duration;

use dominoes_leak_scan::tape::{Baseline, Format, NoSight, Reproducer, Scan};
use serde::{Deserialize, Serialize};

use crate::target::{Framework, Game, Target};
use crate::{Effort, Status, files, formats, print, print_text, progress_bar};

/// A game, by its framework. `More` is the rest of the command's options.
#[derive(clap::Subcommand)]
pub enum Games<More: clap::Args> {
    /// Audit a Game Hub module: an installed package, or a file
    GameHub(Named<More>),
    /// Audit a boardgame.io game, through the framework's own master and filter
    BoardgameIo(Named<More>),
    /// Audit an OpenSpiel game, such as kuhn_poker
    OpenSpiel(Named<More>),
    /// Audit an RLCard game, such as gin-rummy
    Rlcard(Named<More>),
    /// Audit a game behind an adapter of your own
    Run {
        #[command(flatten)]
        more: More,
        /// The adapter, and its arguments
        #[arg(last = true, required = true)]
        command: Vec<String>,
    },
}

#[derive(clap::Args)]
pub struct Named<More: clap::Args> {
    /// The game: its package, file or name
    game: String,
    /// What each viewer may know, and which zones are hidden
    #[arg(long, value_name = "FILE")]
    declare: Option<String>,
    /// How many play [default: the declaration's, or the game's own]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=32))]
    players: Option<u8>,
    #[command(flatten)]
    more: More,
}

impl<More: clap::Args> Games<More> {
    fn split(&self) -> (Target, &More) {
        let (framework, named) = match self {
            Self::GameHub(named) => (Framework::GameHub, named),
            Self::BoardgameIo(named) => (Framework::BoardgameIo, named),
            Self::OpenSpiel(named) => (Framework::OpenSpiel, named),
            Self::Rlcard(named) => (Framework::Rlcard, named),
            Self::Run { more, command } => return (Target::Own(command.clone()), more),
        };
        let (game, declare) = (named.game.clone(), named.declare.clone());
        (
            Target::Shipped(Game {
                framework,
                game,
                declare,
                players: named.players,
            }),
            &named.more,
        )
    }
}

#[derive(clap::Args)]
pub struct Patience {
    /// How long the adapter may take over one request
    #[arg(long, value_name = "SECONDS", default_value_t = 60, value_parser = clap::value_parser!(u16).range(1..))]
    timeout: u16,
}

impl Patience {
    fn timeout(&self) -> Duration {
        Duration::from_secs(self.timeout.into())
    }
}

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    effort: Effort,
    /// Findings that have been accepted, and do not fail the scan
    #[arg(long, value_name = "FILE", conflicts_with = "self_test")]
    baseline: Option<PathBuf>,
    /// Write a baseline that accepts all that this scan finds
    #[arg(long, value_name = "FILE", conflicts_with = "self_test")]
    write_baseline: Option<PathBuf>,
    /// Write the report as JUnit's XML too
    #[arg(long, value_name = "FILE", conflicts_with = "self_test")]
    junit: Option<PathBuf>,
    /// Write the report as Markdown too
    #[arg(long, value_name = "FILE", conflicts_with = "self_test")]
    markdown: Option<PathBuf>,
    #[command(flatten)]
    patience: Patience,
}

/// A finding's file. It never holds a command, so that replaying somebody's runs nothing of theirs.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Saved {
    format: Format,
    game: Option<Game>,
    reproducer: Reproducer,
}

pub fn scan(games: &Games<Options>, json: bool) -> Status {
    let (target, options) = games.split();
    let (effort, timeout) = (&options.effort, options.patience.timeout());
    let mut scan = Scan::default();
    (scan.matches, scan.seed, scan.threads) = (effort.matches, effort.seed, effort.threads());
    if let Some(path) = &options.baseline {
        scan.baseline = files::read_json(path)?;
    }
    if let Some(path) = &options.write_baseline {
        check_is_replaceable(path)?;
    }
    const TICKS: f64 = 10_000.0;
    let bar = progress_bar(TICKS as u64);
    let advance = |share: f64| bar.inc((share * TICKS) as u64);
    if effort.self_test {
        let test = target.with_subject(timeout, |it| {
            scan.self_test(it, advance).map_err(|it| it.to_string())
        });
        bar.finish_and_clear();
        let test = test?;
        return print(&test, json).map(|()| u8::from(!test.passed));
    }
    let report = target.with_subject(timeout, |it| {
        scan.run_with_progress(it, advance)
            .map_err(|it| it.to_string())
    });
    bar.finish_and_clear();
    let mut report = report?;

    let (game, again) = match target {
        Target::Shipped(game) => (Some(game), String::new()),
        Target::Own(words) => (None, format!(" -- {}", words.join(" "))),
    };
    // A file that cannot be written must not cost the report.
    let mut written = Ok(());
    for finding in &mut report.findings {
        let saved = Saved {
            format: Format,
            game: game.clone(),
            reproducer: finding.reproducer.clone(),
        };
        let file = files::save(
            &effort.out,
            &format!("{}-{}", report.game, finding.sight.path),
            &saved,
        );
        finding.file = file.clone().ok();
        written = written.and(file.map(drop));
    }
    print(&report, json)?;
    if !json && !again.is_empty() && !report.findings.is_empty() {
        print_text(&format!("To replay a finding, add the adapter:{again}"))?;
    }
    if let Some(path) = &options.write_baseline {
        // Bringing a baseline up to date must not accept a leak that it did not.
        let baseline: Baseline = match scan.baseline.is_outdated() {
            true => report.accepted.iter().cloned().collect(),
            false => report.baseline(),
        };
        let text = serde_json::to_string_pretty(&baseline).map_err(|it| it.to_string())?;
        files::write(path, &(text + "\n"))?;
        if !json {
            print_text(&files::about(
                path,
                "written. Read it, and scan again with --baseline",
            ))?;
        }
    }
    if let Some(path) = &options.junit {
        files::write(path, &formats::junit(&report)?)?;
    }
    if let Some(path) = &options.markdown {
        files::write(path, &formats::markdown(&report))?;
    }
    written.map(|()| report.verdict.exit_status())
}

/// A baseline may take the place of another, or of an empty file.
fn check_is_replaceable(path: &Path) -> Result<(), String> {
    let has_content = path.metadata().is_ok_and(|it| it.is_file() && it.len() > 0);
    if has_content && files::read_json::<Baseline>(path).is_err() {
        return Err(files::about(
            path,
            "it is no baseline that this release reads, so it is not written over",
        ));
    }
    Ok(())
}

pub fn draft(games: &Games<Patience>) -> Status {
    let (target, patience) = games.split();
    let text = target.with_subject(patience.timeout(), |it| {
        it.draft().map_err(|it| it.to_string())
    })?;
    print_text(text.trim_end()).map(|()| 0)
}

#[derive(clap::Args)]
pub struct Replay {
    /// A finding's file
    file: PathBuf,
    #[command(flatten)]
    patience: Patience,
    /// For a finding of `run`: the adapter, and its arguments
    #[arg(last = true)]
    command: Vec<String>,
}

impl Replay {
    pub fn run(&self, json: bool) -> Status {
        let saved: Saved = files::read_json(&self.file)?;
        let target = match saved.game {
            _ if !self.command.is_empty() => Target::Own(self.command.clone()),
            Some(game) => Target::Shipped(game),
            None => {
                return Err("this finding is from an adapter of your own: add `-- COMMAND`".into());
            }
        };
        let replay = |subject: &dominoes_leak_scan::tape::Subject| {
            subject
                .replay(&saved.reproducer)
                .map_err(|it| it.to_string())
        };
        match target.with_subject(self.patience.timeout(), replay)? {
            Ok(sight) => print(&sight, json).map(|()| 1),
            Err(NoSight::Same) if json => print_text("null").map(|()| 0),
            Err(NoSight::Same) => print_text(&format!("mended: {}", NoSight::Same)).map(|()| 0),
            Err(other) => Err(format!("{other}, so scan again")),
        }
    }
}
