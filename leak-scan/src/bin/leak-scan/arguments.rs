//! The command line.

#![cfg_attr(
    not(feature = "dominoes"),
    allow(
        dead_code,
        reason = "the options of dominoes are parsed only to be refused clearly"
    )
)]

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand, value_parser};
use dominoes_leak_scan::Viewer;

use crate::adapters::{Framework, FrameworkGame, Target};

/// Audits a game for leaks of what it hides.
#[cfg_attr(feature = "dominoes", doc = "With no command, it audits dominoes.")]
#[derive(Parser)]
#[command(name = "leak-scan", version, args_conflicts_with_subcommands = true)]
#[command(after_help = "Exit status: 0 clean, 1 leak, 2 inconclusive or unusable input.")]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub options: ScanOptions,
    #[command(flatten)]
    pub tables: TableOptions,
    /// Print the report as one line of JSON
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(flatten)]
    Game(GameCommand<AdapterScanOptions>),
    /// Print a first declaration for a game, to check against its rules
    #[command(subcommand)]
    Draft(GameCommand<Timeout>),
    /// Play a finding's two matches again; exit status 1 if it still shows, 0 if it is mended
    Replay(ReplayOptions),
    /// Check what one viewer was sent by any host of dominoes, against the match's record
    #[command(hide = cfg!(not(feature = "dominoes")))]
    Capture(CaptureOptions),
}

/// The options of any scan.
#[derive(Args)]
pub struct ScanOptions {
    /// How many whole matches to play [default: one of each style, or 7 of each --style; of another game 14; more if they are too few]
    #[arg(long, value_name = "N")]
    pub matches: Option<usize>,
    /// The seed of every random choice
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// How many matches to audit at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..))]
    pub threads: Option<u8>,
    /// Plant leaks, and say whether each is caught; exit status 1 if one is missed
    #[arg(long)]
    pub self_test: bool,
    /// Where each finding's matches are saved
    #[arg(long, value_name = "DIR", default_value = "leak-scan-findings")]
    pub out: PathBuf,
    /// Findings that have been accepted, and do not fail the scan
    #[arg(long, value_name = "FILE", conflicts_with = "self_test")]
    pub baseline: Option<PathBuf>,
    /// Write a baseline that accepts all that this scan's twins find
    #[arg(long, value_name = "FILE", conflicts_with = "self_test")]
    pub write_baseline: Option<PathBuf>,
    /// Write the report as JUnit's XML too
    #[arg(long, value_name = "FILE", conflicts_with = "self_test")]
    pub junit: Option<PathBuf>,
    /// Write the report as Markdown too
    #[arg(long, value_name = "FILE", conflicts_with = "self_test")]
    pub markdown: Option<PathBuf>,
}

/// The tables at which dominoes is audited.
#[derive(Args)]
pub struct TableOptions {
    /// Audit only this style of dominoes, such as mexican-train; may be repeated
    #[arg(long = "style", value_name = "ID", conflicts_with = "self_test")]
    pub styles: Vec<String>,
    /// How many play at every table of those styles [default: it varies]
    #[arg(long, value_name = "N", requires = "styles")]
    pub seats: Option<usize>,
    /// A house rule for every table of those styles; may be repeated
    #[arg(long = "option", value_name = "ID=VALUE", requires = "styles")]
    pub house_rules: Vec<String>,
}

/// The options of a scan through an adapter.
#[derive(Args)]
pub struct AdapterScanOptions {
    #[command(flatten)]
    pub scan: ScanOptions,
    #[command(flatten)]
    pub timeout: Timeout,
}

#[derive(Args)]
pub struct Timeout {
    /// How long the adapter may take over one request
    #[arg(long, value_name = "SECONDS", default_value_t = 60, value_parser = value_parser!(u16).range(1..))]
    timeout: u16,
}

impl Timeout {
    pub fn duration(&self) -> Duration {
        Duration::from_secs(self.timeout.into())
    }
}

/// A game, named by its framework. `Options` are the rest of the command's options.
#[derive(Subcommand)]
pub enum GameCommand<Options: Args> {
    /// Audit a Game Hub module: an installed package, or a file
    GameHub(GameArguments<Options>),
    /// Audit a boardgame.io game, through the framework's own master and filter
    BoardgameIo(GameArguments<Options>),
    /// Audit an OpenSpiel game, such as kuhn_poker
    OpenSpiel(GameArguments<Options>),
    /// Audit an RLCard game, such as gin-rummy
    Rlcard(GameArguments<Options>),
    /// Audit a game behind an adapter of your own
    Run {
        #[command(flatten)]
        options: Options,
        /// The adapter, and its arguments
        #[arg(last = true, required = true)]
        command: Vec<String>,
    },
}

#[derive(Args)]
pub struct GameArguments<Options: Args> {
    /// The game: its package, file or name
    game: String,
    /// What each viewer may know, and which zones are hidden
    #[arg(long, value_name = "FILE")]
    declare: Option<String>,
    /// How many play [default: the declaration's, or the game's own]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=32))]
    players: Option<u8>,
    #[command(flatten)]
    options: Options,
}

impl<Options: Args> GameCommand<Options> {
    pub fn target_and_options(&self) -> (Target, &Options) {
        let (framework, arguments) = match self {
            Self::GameHub(arguments) => (Framework::GameHub, arguments),
            Self::BoardgameIo(arguments) => (Framework::BoardgameIo, arguments),
            Self::OpenSpiel(arguments) => (Framework::OpenSpiel, arguments),
            Self::Rlcard(arguments) => (Framework::Rlcard, arguments),
            Self::Run { options, command } => return (Target::Command(command.clone()), options),
        };
        let game = FrameworkGame {
            framework,
            game: arguments.game.clone(),
            declare: arguments.declare.clone(),
            players: arguments.players,
        };
        (Target::Framework(game), &arguments.options)
    }
}

#[derive(Args)]
pub struct ReplayOptions {
    /// A finding's file
    pub file: PathBuf,
    #[command(flatten)]
    pub timeout: Timeout,
    /// For a finding of `run`: the adapter, and its arguments
    #[arg(last = true)]
    pub command: Vec<String>,
}

#[derive(Args)]
pub struct CaptureOptions {
    /// The finished match's record, alone or beside its proof
    pub record: PathBuf,
    /// What the viewer was sent, as JSON messages or a HAR file; `-` is standard input
    pub capture: PathBuf,
    /// Who was sent it: p1, or p1,p3, or spectator
    #[arg(long)]
    pub viewer: Viewer,
    /// Something else that this viewer must never see, such as another seat's token; may be repeated
    #[arg(long = "secret", value_name = "TEXT")]
    pub secrets: Vec<String>,
    /// A field that you vouch for as the host's own: it is only searched; may be repeated
    #[arg(long = "host-key", value_name = "KEY")]
    pub host_keys: Vec<String>,
}
