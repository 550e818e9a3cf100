//! Every fixed limit, as `docs/hosting/server.md` lists them. Times are in milliseconds.

const SECOND: u64 = 1000;
const MINUTE: u64 = 60 * SECOND;
const HOUR: u64 = 60 * MINUTE;
pub const DAY: u64 = 24 * HOUR;

pub const MESSAGE_BYTES: usize = 4096;
pub const HEADER_BYTES: usize = 32 * 1024;
pub const CONTRIBUTION_CHARS: usize = 128;
pub const MEMBERS: usize = 20;
pub const GUESTS: usize = 20;
pub const WATCHING_GUESTS: usize = 16;
/// How many players who have gone can come back to their own standings.
pub const DEPARTED: usize = 32;
/// How many of an address's wrong codes and tokens are remembered, so as not to be counted again.
pub const REMEMBERED_GUESSES: usize = 64;
pub const HISTORY: usize = 20;
pub const NOTICES: usize = 8;
pub const LANGUAGE_CHARS: usize = 12;
pub const SOCKETS_PER_PERSON: usize = 3;
/// How many messages may wait for a client that is not reading.
pub const BACKLOG: usize = 64;

/// The time allowed for a request's head, for its body, for a socket's hello, and for each write to a socket.
pub const IO_TIMEOUT: u64 = 10 * SECOND;
pub const HTTP_CONNECTION_LIFETIME: u64 = 10 * MINUTE;
pub const HEARTBEAT_INTERVAL: u64 = 10 * SECOND;
pub const SILENCE_TIMEOUT: u64 = 30 * SECOND;
pub const TRANSFER_CODE_LIFETIME: u64 = 5 * MINUTE;
pub const RELEASE_CODE_LIFETIME: u64 = DAY;
/// How long a room that nobody is at stays in memory.
pub const IDLE_ROOM_TIMEOUT: u64 = 5 * MINUTE;
pub const IDLE_LOBBY_TIMEOUT: u64 = DAY;
/// How long a room that is due to be deleted is kept after a start, or after deleting it failed.
pub const DELETION_DELAY: u64 = HOUR;

pub const MESSAGES: Rate = Rate::new(60, SECOND / 25);
/// How many messages may be refused for their rate before the socket is closed.
pub const WARNINGS: Rate = Rate::new(20, SECOND);
pub const PLAYER_EMOTES: Rate = Rate::new(3, 3 * SECOND);
pub const SPECTATOR_EMOTES: Rate = Rate::new(1, 15 * SECOND);
pub const CHAT: Rate = Rate::new(5, 3 * SECOND);
/// One person's changes of name or face, offers, and requests for codes.
pub const PERSONAL_CHANGES: Rate = Rate::new(10, 3 * SECOND);
/// Wrong transfer codes at one table, from anywhere.
pub const TRANSFER_GUESSES: Rate = Rate::new(10, 10 * SECOND);
pub const REQUESTS: Rate = Rate::new(300, SECOND / 10);
pub const NEW_ROOMS: Rate = Rate::new(60, MINUTE);
/// Requests for a match from one address, while the database is past its bound.
pub const MATCHES_WHEN_FULL: Rate = Rate::new(60, MINUTE);
pub const GUESSES: Rate = Rate::new(20, 30 * SECOND);
/// How often the log says that the server is full.
pub const FULL_WARNINGS: Rate = Rate::new(1, HOUR);

/// A rate limit: `burst` at once, and then one in `every` milliseconds.
#[derive(Clone, Copy)]
pub struct Rate {
    pub burst: u64,
    pub every: u64,
}

impl Rate {
    const fn new(burst: u64, every: u64) -> Self {
        Self { burst, every }
    }
}

/// One caller's rate limiter. It keeps only the time when its whole burst will be allowed again.
#[derive(Clone, Copy, Default)]
pub struct Allowance {
    whole_at: u64,
}

impl Allowance {
    pub fn whole_at(whole_at: u64) -> Self {
        Self { whole_at }
    }

    /// Counts one event, and tells whether it is within the rate.
    pub fn take(&mut self, rate: Rate, now: u64) -> bool {
        let whole_at = self.whole_at.max(now) + rate.every;
        let allowed = whole_at <= now + rate.burst * rate.every;
        if allowed {
            self.whole_at = whole_at;
        }
        allowed
    }

    /// Whether [`Allowance::take`] would succeed.
    pub fn has_one(mut self, rate: Rate, now: u64) -> bool {
        self.take(rate, now)
    }

    /// Whether none of the rate is used up.
    pub fn is_full(self, now: u64) -> bool {
        self.whole_at <= now
    }
}
