//! The servers under test, and what Linux says that they cost.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::postgres::{Postgres, sql};
use crate::wire::{Caller, Process};

/// Each table has an address of its own, so that every limit by address is in force as it ships.
const FLAGS: &[&str] = &["--behind-proxy", "--max-connections", "19000"];

#[derive(Clone)]
pub enum Setup {
    Sqlite(PathBuf),
    /// A binary, and how many servers of it share the database.
    Postgres(PathBuf, usize),
}

pub struct Servers {
    pub processes: Vec<Process>,
    pub data: TempDir,
    postgres: Option<(Postgres, String)>,
}

/// Each of these is a running total, except the peak.
#[derive(Clone, Copy)]
pub struct Usage {
    pub peak_megabytes: f64,
    pub cpu_seconds: f64,
    pub database_cpu_seconds: f64,
    /// What was written to SQLite's files, or to PostgreSQL's write-ahead log.
    pub bytes_written: f64,
}

impl Servers {
    pub fn start(setup: &Setup) -> Self {
        let data = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let (processes, postgres) = match setup {
            Setup::Sqlite(binary) => (vec![on_sqlite(binary, data.path())], None),
            Setup::Postgres(binary, count) => {
                let postgres = Postgres::start();
                let url = postgres.database();
                let start = |_| {
                    let mut command = Command::new(binary);
                    command.args(["serve", "--addr", "127.0.0.1:0", "--database", &url]);
                    Process::spawn(command, FLAGS, Stdio::null())
                };
                ((0..*count).map(start).collect(), Some((postgres, url)))
            }
        };
        Self {
            processes,
            data,
            postgres,
        }
    }

    /// One table's callers. The lists begin with each server in turn, so each server holds its share.
    pub fn callers(&self, table: usize) -> Vec<Caller> {
        let mut callers: Vec<_> = self
            .processes
            .iter()
            .map(|server| server.caller.as_client(table))
            .collect();
        callers.rotate_left(table % self.processes.len());
        callers
    }

    pub fn usage(&self) -> Usage {
        let own = || {
            self.processes
                .iter()
                .map(|server| server.child.id().to_string())
        };
        let database = self
            .postgres
            .iter()
            .flat_map(|(postgres, _)| postgres.processes());
        Usage {
            peak_megabytes: own()
                .map(|id| field(&id, "status", "VmHWM:") * 1024e-6)
                .sum(),
            cpu_seconds: own().map(|id| cpu_seconds(&id)).sum(),
            database_cpu_seconds: database.map(|id| cpu_seconds(&id)).sum(),
            bytes_written: match &self.postgres {
                Some((_, url)) => sql(url, "SELECT pg_current_wal_lsn() - '0/0'")
                    .parse()
                    .unwrap(),
                None => own().map(|id| field(&id, "io", "write_bytes:")).sum(),
            },
        }
    }
}

pub fn on_sqlite(binary: &Path, data: &Path) -> Process {
    Process::start_with(Command::new(binary), data, FLAGS, Stdio::null())
}

fn field(process: &str, file: &str, name: &str) -> f64 {
    let text = std::fs::read_to_string(format!("/proc/{process}/{file}")).expect("Linux");
    let mut words = text.split_whitespace().skip_while(|word| *word != name);
    words.nth(1).unwrap().parse().unwrap()
}

fn cpu_seconds(process: &str) -> f64 {
    let stat = std::fs::read_to_string(format!("/proc/{process}/stat")).unwrap_or_default();
    let ticks = stat
        .split(' ')
        .skip(13)
        .take(2)
        .map(|ticks| ticks.parse::<f64>().unwrap());
    ticks.sum::<f64>() / 100.0
}
