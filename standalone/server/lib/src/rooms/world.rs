//! Everything that the server takes from outside: time, randomness and its games. A test replaces
//! them here.

use std::pin::Pin;
use std::sync::LazyLock;
use std::thread::available_parallelism;
use std::time::{Duration, Instant, SystemTime};

use game_module_contract::{BotRequest, GameError, JsonFairGame, NewGame, OpenMatch, OpenRules};

/// What random bytes are drawn for. Each draw serves one purpose, so none tells of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Purpose {
    /// A room's code.
    Code,
    /// A person's token.
    Token,
    /// A code or a key that moves a place to another device.
    Transfer,
    /// A match's secret.
    Secret,
    /// The seed of one move of a bot.
    Bot,
}

/// The server's surroundings. Every method has the real thing as its default; a test or an audit
/// replaces those that it must control.
pub trait World: Send + Sync + 'static {
    /// Milliseconds since 1970. It never goes back.
    fn now(&self) -> u64 {
        static START: LazyLock<(Instant, Duration)> = LazyLock::new(|| {
            let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
            (Instant::now(), since_1970)
        });
        (START.1 + START.0.elapsed()).as_millis() as u64
    }

    /// Waits until [`World::now`] has reached `time`.
    fn sleep_until(&self, time: u64) -> Pin<Box<dyn Future<Output = ()> + Send>> {
        let wait = Duration::from_millis(time.saturating_sub(self.now()));
        Box::pin(tokio::time::sleep(wait))
    }

    /// Fresh bytes from the operating system's generator.
    fn random(&self, _purpose: Purpose) -> [u8; 32] {
        let mut bytes = [0; 32];
        getrandom::fill(&mut bytes).expect("the operating system gives randomness");
        bytes
    }

    /// The games that a room can hold.
    fn games(&self) -> Vec<&'static dyn JsonFairGame> {
        crate::games::hosted()
    }

    /// Starts a match. An audit states the deals here.
    ///
    /// # Errors
    /// As for [`OpenRules::create_game`].
    fn deal(
        &self,
        _game: &'static dyn JsonFairGame,
        rules: &dyn OpenRules,
        new_game: &NewGame,
    ) -> Result<Box<dyn OpenMatch>, GameError> {
        rules.create_game(new_game)
    }

    /// How many threads searching bots get. One core is left for the network, where there are
    /// two or more.
    fn search_threads(&self) -> usize {
        available_parallelism().map_or(1, usize::from).max(2) - 1
    }

    /// A bot's move, from its seat's view. It is called off the network threads.
    ///
    /// # Errors
    /// The game cannot answer the request.
    fn think(
        &self,
        game: &dyn JsonFairGame,
        request: &BotRequest<String>,
    ) -> Result<String, GameError> {
        game.think(request)
    }
}

/// The system's clock and randomness, and the real bots.
pub struct RealWorld;

impl World for RealWorld {}
