//! The flags that name a database, and `dominoes backup` and `restore`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::ensure;

use crate::rooms::{self, Config, DatabaseUrl};

use super::terminal::print;

#[derive(clap::Args)]
pub struct Database {
    /// Where tables are kept [default: `dominoes` in your data directory]
    #[arg(long, value_name = "DIR", conflicts_with = "database")]
    data: Option<PathBuf>,
    /// Keep them in PostgreSQL instead, which any number of servers can share: postgres://…
    #[arg(
        long,
        value_name = "URL",
        env = "DOMINOES_DATABASE",
        hide_env_values = true
    )]
    database: Option<String>,
}

impl TryFrom<Database> for Config {
    type Error = anyhow::Error;

    fn try_from(Database { data, database }: Database) -> anyhow::Result<Self> {
        // This is no value parser, because clap would repeat the URL, and so its password.
        let is_url = |dir: &PathBuf| dir.to_string_lossy().contains("://");
        ensure!(
            !data.as_ref().is_some_and(is_url),
            "--data takes a directory; for a URL, use --database"
        );
        Ok(Self {
            data,
            database: database.map(DatabaseUrl),
            ..Self::default()
        })
    }
}

#[derive(clap::Args)]
pub struct Args {
    /// The backup, which is a SQLite file
    file: PathBuf,
    #[command(flatten)]
    database: Database,
}

pub fn backup(args: Args) -> anyhow::Result<ExitCode> {
    rooms::backup(&args.database.try_into()?, &args.file).and_then(report)
}

pub fn restore(args: Args) -> anyhow::Result<ExitCode> {
    rooms::restore(&args.database.try_into()?, &args.file).and_then(report)
}

fn report(rooms: u64) -> anyhow::Result<ExitCode> {
    print(&format!("Rooms copied: {rooms}"))?;
    Ok(ExitCode::SUCCESS)
}
