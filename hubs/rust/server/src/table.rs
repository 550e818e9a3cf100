//! One table: its seats, and its match as the game's own JSON.

use game_module_contract::{BotRequest, GameError, JsonModule, NewGame, OpenGame, player_id};
use hub_wire::{NewTable, TableInfo, Update};
use subtle::ConstantTimeEq;

const MAX_NAME_CHARS: usize = 32;

pub struct Table {
    pub module: &'static dyn JsonModule,
    pub info: TableInfo,
    setup: NewTable,
    random: fn() -> [u8; 32],
    /// Each person's token, with their player id.
    tokens: Vec<(String, String)>,
    /// The match's state, which holds the secret and never leaves the server. A host with a
    /// database stores this text, with the module's `schema_version`.
    state: Option<String>,
}

impl Table {
    pub fn new(setup: NewTable, random: fn() -> [u8; 32]) -> Result<Self, GameError> {
        let module = hub_games::MODULES
            .iter()
            .find(|module| module.catalog().id == setup.game);
        let module =
            *module.ok_or_else(|| GameError::new(400, "UNKNOWN_GAME", "no game has that id"))?;
        module.check_table(setup.seats, &setup.options)?;
        module.catalog().check_bots(setup.seats, &setup.bots)?;
        let bot_name = |seat| {
            setup
                .bots
                .get(&player_id(seat))
                .map(|_| format!("Bot {}", seat + 1))
        };
        let info = TableInfo {
            id: uuid::Uuid::new_v4().to_string(),
            game: setup.game.clone(),
            names: (0..setup.seats).map(bot_name).collect(),
            bots: setup.bots.clone(),
            status: None,
        };
        let mut table = Self {
            module,
            info,
            setup,
            random,
            tokens: Vec::new(),
            state: None,
        };
        table.seat_all(table.info.names.clone())?;
        Ok(table)
    }

    /// Takes the first free seat, and gives its token.
    pub fn sit(&mut self, name: &str) -> Result<String, GameError> {
        let name = name.trim();
        if !(1..=MAX_NAME_CHARS).contains(&name.chars().count()) {
            let cause = format!("a name has 1 to {MAX_NAME_CHARS} characters");
            return Err(GameError::new(400, "BAD_NAME", cause));
        }
        let mut names = self.info.names.clone();
        let seat = names.iter().position(Option::is_none);
        let seat = seat.ok_or_else(|| GameError::new(409, "TABLE_FULL", "every seat is taken"))?;
        names[seat] = Some(name.to_owned());
        self.seat_all(names)?;
        let token = format!("{:032x}", u128::from_le_bytes(self.random_bytes()));
        self.tokens.push((token.clone(), player_id(seat)));
        Ok(token)
    }

    fn random_bytes<const N: usize>(&self) -> [u8; N] {
        (self.random)().as_chunks().0[0]
    }

    /// Sets the name in each seat, and starts the match if no seat is left free.
    fn seat_all(&mut self, names: Vec<Option<String>>) -> Result<(), GameError> {
        if let Some(players) = names.iter().cloned().collect::<Option<Vec<_>>>() {
            let mut new_game = NewGame::new(&self.info.id, players, self.random_bytes::<32>());
            new_game.options = self.setup.options.clone();
            let game = self.module.open(&self.module.create_game(&new_game)?)?;
            self.store(&*game)?;
        }
        self.info.names = names;
        Ok(())
    }

    /// Returns the player that a token stands for. The token alone decides whose view is sent.
    pub fn player(&self, token: &str) -> Result<String, GameError> {
        let seat = self
            .tokens
            .iter()
            .find(|(own, _)| own.as_bytes().ct_eq(token.as_bytes()).into());
        let unknown = || GameError::new(403, "BAD_TOKEN", "that is no seat at this table");
        seat.map(|(_, player)| player.clone()).ok_or_else(unknown)
    }

    pub fn open(&self) -> Result<Box<dyn OpenGame>, GameError> {
        let waiting = || GameError::new(409, "NOT_STARTED", "a seat is still free");
        self.module.open(self.state.as_ref().ok_or_else(waiting)?)
    }

    fn store(&mut self, game: &dyn OpenGame) -> Result<(), GameError> {
        self.state = Some(game.save()?);
        self.info.status = Some(game.summarize().status);
        Ok(())
    }

    pub fn act(&mut self, player: &str, version: u32, action: &str) -> Result<(), GameError> {
        let mut game = self.open()?;
        if game.version() != version {
            return Err(GameError::new(
                409,
                "STALE_VERSION",
                "the match has moved on",
            ));
        }
        game.apply_action(player, action)?;
        self.store(&*game)
    }

    /// Returns the request for the bot on turn, if there is one. Its seed is independent of the
    /// secret.
    pub fn bot_request(&self) -> Result<Option<BotRequest<String>>, GameError> {
        match self.state {
            Some(_) => self
                .open()?
                .bot_request(&self.info.bots, u64::from_le_bytes(self.random_bytes())),
            None => Ok(None),
        }
    }

    pub fn update_for(&self, player: Option<&str>) -> Result<Update, GameError> {
        let game = self.state.as_ref().map(|_| self.open()).transpose()?;
        let view = game
            .as_ref()
            .map(|game| game.view_for(player.as_slice()))
            .transpose()?;
        Ok(Update {
            table: self.info.clone(),
            you: player.map(str::to_owned),
            version: game.map_or(0, |game| game.version()),
            view: view.map(|view| serde_json::from_str(&view).expect("a view is JSON")),
        })
    }
}
