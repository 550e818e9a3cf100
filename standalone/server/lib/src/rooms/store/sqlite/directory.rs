//! The data directory. One server uses it at a time, and only its owner can read its files.

use std::fs::{DirBuilder, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::snapshot::partial_file_in;

pub const DATABASE_FILE: &str = "rooms.sqlite";
/// The lock has a file of its own, because on some systems a lock on the database would keep a
/// backup out. The file is never deleted, or two servers could each lock a file of this name.
const LOCK_FILE: &str = "server.lock";

/// A locked data directory. The lock ends when this is dropped or the process dies.
pub struct Directory {
    path: PathBuf,
    lock: File,
}

impl Directory {
    pub fn lock(path: &Path) -> io::Result<Self> {
        if path.is_file() {
            let cause =
                io::Error::other("it is a file; name the directory that holds the database");
            return Err(cannot("open", path)(cause));
        }
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        let made = builder.recursive(true).create(path);
        made.map_err(cannot("open", path))?;

        let lock = open_private(&path.join(LOCK_FILE))?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => in_use(path),
            TryLockError::Error(cause) => cannot("lock", &path.join(LOCK_FILE))(cause),
        })?;
        let path = path.to_owned();
        let directory = Self { path, lock };

        open_private(&directory.database())?;
        // SQLite gives these the database's mode when it makes them, but not when it finds them.
        for suffix in ["-wal", "-shm"] {
            let file = directory.path.join(format!("{DATABASE_FILE}{suffix}"));
            if file.exists() {
                open_private(&file)?;
            }
        }
        Ok(directory)
    }

    pub fn database(&self) -> PathBuf {
        self.path.join(DATABASE_FILE)
    }

    /// An empty private file, which can be renamed to the database.
    pub fn temporary_file(&self) -> io::Result<NamedTempFile> {
        let file = partial_file_in(&self.path).map_err(cannot("write in", &self.path))?;
        give_to_directory_owner(file.as_file(), file.path())?;
        Ok(file)
    }
}

impl Drop for Directory {
    /// Closing the file is not enough while a child process that is being started shares the file.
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
    let file = match options.write(true).clone().create_new(true).open(path) {
        Ok(new) => return give_to_directory_owner(&new, path).map(|()| new),
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
            options.create(true).truncate(false).open(path)
        }
        Err(error) => Err(error),
    };
    let file = file.map_err(cannot("open", path))?;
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

/// A service must be able to open what root has restored into its directory. Only a file that this
/// process has just made is given away, never one that a link leads to.
#[cfg(unix)]
fn give_to_directory_owner(file: &File, path: &Path) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};

    let dir = path.with_file_name(".").metadata()?;
    if file.metadata()?.uid() != 0 || dir.uid() == 0 {
        return Ok(());
    }
    match fchown(file, Some(dir.uid()), Some(dir.gid())) {
        // In a container, root may lack the right. It is then the user that serves, too.
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied => Ok(()),
        changed => changed.map_err(cannot("change the owner of", path)),
    }
}

#[cfg(not(unix))]
fn give_to_directory_owner(_: &File, _: &Path) -> io::Result<()> {
    Ok(())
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
