//! The data directory: one server's at a time, and for its owner's eyes only.

use std::fs::{DirBuilder, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

pub const DATABASE: &str = "rooms.sqlite";
/// A file of its own, as a lock on the database would keep a backup out on some systems. It is
/// never deleted, or two servers could each lock a file of this name.
const LOCK: &str = "server.lock";

/// A data directory that no other server can take while this is held, or its process lives.
pub struct Directory {
    path: PathBuf,
    lock: File,
}

impl Directory {
    pub fn take(path: &Path) -> io::Result<Self> {
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        let made = builder.recursive(true).create(path);
        made.map_err(cannot("open", path))?;

        let lock = open_private(&path.join(LOCK))?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => in_use(path),
            TryLockError::Error(cause) => cannot("lock", &path.join(LOCK))(cause),
        })?;
        let path = path.to_owned();
        let directory = Self { path, lock };

        open_private(&directory.database())?;
        // SQLite gives these the database's mode when it makes them, but not when it finds them.
        for suffix in ["-wal", "-shm"] {
            let file = directory.path.join(format!("{DATABASE}{suffix}"));
            if file.exists() {
                open_private(&file)?;
            }
        }
        Ok(directory)
    }

    pub fn database(&self) -> PathBuf {
        self.path.join(DATABASE)
    }
}

impl Drop for Directory {
    /// Closing is not enough while a child process that is being started shares the file.
    fn drop(&mut self) {
        let _ = self.lock.unlock();
    }
}

/// The database holds the secrets of matches in play, so only its owner may read it, whoever made
/// the file.
fn open_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let opened = options.create(true).write(true).truncate(false).open(path);
    let file = opened.map_err(cannot("open", path))?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;

        if file.metadata()?.permissions().mode() & 0o077 != 0 {
            let changed = file.set_permissions(PermissionsExt::from_mode(0o600));
            changed.map_err(cannot("keep other users out of", path))?;
        }
    }
    Ok(file)
}

fn in_use(dir: &Path) -> io::Error {
    let dir = dir.display();
    let message = format!("another server is using {dir}; stop it, or choose with --data DIR");
    io::Error::new(io::ErrorKind::ResourceBusy, message)
}

fn cannot(verb: &str, path: &Path) -> impl FnOnce(io::Error) -> io::Error {
    let what = format!("cannot {verb} {}", path.display());
    move |cause| io::Error::new(cause.kind(), format!("{what}: {cause}"))
}
