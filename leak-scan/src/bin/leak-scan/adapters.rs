//! Which game to scan, and starting its adapter.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use dominoes_leak_scan::tape::Subject;
use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};

static ADAPTERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/adapters");

/// Node evaluates this in the user's directory, so that `import` finds the user's packages.
const NODE_START: &str = r#"
import { pathToFileURL } from "node:url";
const [main, settings] = process.argv.slice(1);
await (await import(pathToFileURL(main))).main(JSON.parse(settings), (name) => import(name));
"#;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Framework {
    GameHub,
    BoardgameIo,
    OpenSpiel,
    Rlcard,
}

/// A game of a framework whose adapter is built in. A finding's file holds one.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FrameworkGame {
    pub framework: Framework,
    pub game: String,
    pub declare: Option<String>,
    pub players: Option<u8>,
}

pub enum Target {
    /// A game of a framework whose adapter is built in.
    Framework(FrameworkGame),
    /// The user's own adapter: its program, and then its arguments.
    Command(Vec<String>),
}

impl Target {
    pub fn framework_game(&self) -> Option<&FrameworkGame> {
        match self {
            Self::Framework(game) => Some(game),
            Self::Command(_) => None,
        }
    }

    /// The game, behind its adapter.
    pub fn subject(&self, timeout: Duration) -> Result<Subject<'_>, String> {
        match self {
            Self::Command(words) => {
                let (program, arguments) = words.split_first().ok_or("no command is given")?;
                let command = move || {
                    let mut command = Command::new(program);
                    command.args(arguments);
                    command
                };
                Ok(Subject::command(command, timeout))
            }
            Self::Framework(game) => {
                let interpreter = game.framework.interpreter()?;
                let directory =
                    unpack().map_err(|cause| format!("cannot unpack the adapters: {cause}"))?;
                // The closure owns the directory, which is deleted when the subject is dropped.
                let command = move || game.command(&interpreter, directory.path());
                Ok(Subject::command(command, timeout))
            }
        }
    }
}

fn unpack() -> io::Result<tempfile::TempDir> {
    let dir = tempfile::tempdir()?;
    ADAPTERS.extract(dir.path())?;
    Ok(dir)
}

impl Framework {
    fn is_python(self) -> bool {
        matches!(self, Self::OpenSpiel | Self::Rlcard)
    }

    fn interpreter(self) -> Result<PathBuf, String> {
        let (name, how) = match self.is_python() {
            true => (
                "python3",
                "Python 3.10 or later from python.org or your system's packages",
            ),
            false => (
                "node",
                "Node.js 20.19 or later from nodejs.org or your system's packages",
            ),
        };
        which::which(name).map_err(|_| format!("`{name}` is not on PATH. Install {how}"))
    }
}

impl FrameworkGame {
    fn command(&self, interpreter: &Path, adapters: &Path) -> Command {
        let mut command = Command::new(interpreter);
        if self.framework.is_python() {
            // With -B, Python leaves no cache beside the user's declaration.
            command.arg("-B").arg(adapters.join("python/main.py"));
        } else {
            command.args(["--input-type=module", "--eval", NODE_START]);
            command.arg(adapters.join("node/main.mjs"));
        }
        command.arg(serde_json::json!(self).to_string());
        command
    }
}
