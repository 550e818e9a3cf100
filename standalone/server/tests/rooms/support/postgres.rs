//! A PostgreSQL server for one test, on loopback, which the test can stop, crash or deny disk
//! space.

use std::ffi::OsStr;
use std::net::TcpListener;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};

use tempfile::TempDir;

pub struct Postgres {
    pub dir: TempDir,
    pub port: u16,
    /// The user that PostgreSQL runs as, since it refuses to run as root.
    user: u32,
    databases: AtomicUsize,
}

impl Postgres {
    pub fn start() -> Self {
        let options = [
            "--no-sync",
            "--auth=trust",
            "--username=dominoes",
            "--encoding=UTF8",
            "--no-locale",
        ];
        Self::start_after("initdb", &options)
    }

    /// Starts a streaming replica of this database.
    pub fn start_standby(&self) -> Self {
        let source = format!("--dbname={}", self.url("postgres"));
        let options = [
            "--no-sync",
            "--checkpoint=fast",
            "--write-recovery-conf",
            "--pgdata=data",
            &source,
        ];
        Self::start_after("pg_basebackup", &options)
    }

    /// `maker` is the program that makes the data directory.
    fn start_after(maker: &str, options: &[&str]) -> Self {
        let dir = tempfile::tempdir().unwrap();
        let user = match dir.path().metadata().unwrap().uid() {
            0 => output(Command::new("id").args(["-u", "postgres"]))
                .parse()
                .unwrap(),
            own => own,
        };
        chown(&dir, Some(user), None).unwrap();
        let postgres = Self {
            dir,
            port: free_port(),
            user,
            databases: AtomicUsize::new(0),
        };
        output(postgres.command(program(maker)).args(options));
        postgres.control(&["start"]);
        postgres
    }

    /// Creates an empty database, and returns its URL.
    pub fn database(&self) -> String {
        let name = format!("test{}", self.databases.fetch_add(1, Ordering::SeqCst));
        sql(&self.url("postgres"), &format!("CREATE DATABASE {name}"));
        self.url(&name)
    }

    /// Creates a database with the four rooms of the first schema's fixture, and returns its URL.
    pub fn database_with_rooms(&self) -> String {
        let url = self.database();
        sql(&url, include_str!("../fixtures/postgres-1.sql"));
        url
    }

    pub fn url(&self, database: &str) -> String {
        format!("postgres://dominoes@127.0.0.1:{}/{database}", self.port)
    }

    /// Runs `pg_ctl`, and tells whether it succeeded.
    pub fn control(&self, arguments: &[&str]) -> bool {
        let options = format!("-p {} -h 127.0.0.1 -k ''", self.port);
        let mut control = self.command(program("pg_ctl"));
        control.args(["--log=log", "-o", &options]).args(arguments);
        control
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status()
            .unwrap()
            .success()
    }

    /// Returns the process ids of the postmaster and its children.
    pub fn processes(&self) -> Vec<String> {
        let file = std::fs::read_to_string(self.dir.path().join("data/postmaster.pid"));
        let first = file
            .unwrap_or_default()
            .lines()
            .next()
            .unwrap_or("0")
            .to_owned();
        let children = std::fs::read_to_string(format!("/proc/{first}/task/{first}/children"));
        let children = children.unwrap_or_default();
        [&*first]
            .into_iter()
            .chain(children.split_whitespace())
            .map(str::to_owned)
            .collect()
    }

    /// Makes a command that runs as the database's user, in the database's directory.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .uid(self.user)
            .current_dir(&self.dir)
            .env("PGDATA", "data");
        command
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.control(&["stop", "--mode=immediate"]);
    }
}

pub fn free_port() -> u16 {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.local_addr().unwrap().port()
}

pub fn sql(url: &str, statement: &str) -> String {
    output(Command::new(program("psql")).args(["-XAtq", "-c", statement, url]))
}

pub fn output(command: &mut Command) -> String {
    let done = command
        .output()
        .unwrap_or_else(|cause| panic!("{command:?}: {cause}"));
    assert!(
        done.status.success(),
        "{}",
        String::from_utf8_lossy(&done.stderr)
    );
    String::from_utf8(done.stdout).unwrap().trim().to_owned()
}

/// Debian keeps PostgreSQL's programs off the `PATH`.
fn program(name: &str) -> PathBuf {
    let versions = std::fs::read_dir("/usr/lib/postgresql")
        .into_iter()
        .flatten()
        .flatten();
    let programs = versions.map(|version| version.path().join("bin").join(name));
    programs
        .filter(|program| program.exists())
        .max()
        .unwrap_or(name.into())
}
