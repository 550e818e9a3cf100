//! Playing matches at random, under random rules.

use dominoes_engine::family::{Match, Record, TableRules};
use dominoes_engine::{Seat, Secret};
use dominoes_module::{GameModule, NewGame, family::Module};
use game_leak_scan::Dice;

use super::family::{AuditedFamily, StyleOf};
use super::world::{Caching, Position, World};

/// How many tables are drawn for a match before it is played under the user's options alone.
const ATTEMPTS: usize = 2000;
/// The option by which a user names the length of a match.
const LENGTH_OPTION: &str = "rounds";
const NAMES: [&str; Seat::COUNT] = [
    "North", "West", "South", "East", "Spring", "Summer", "Autumn", "Winter",
];

/// What the user has fixed of every table. The rest is drawn at random.
#[derive(Clone, Debug, Default)]
pub(super) struct TableOptions {
    pub seats: Option<usize>,
    pub options: Vec<(String, String)>,
}

impl TableOptions {
    /// The style under these options alone, at the fewest seats that they allow.
    pub fn rules<F: AuditedFamily>(&self, style: StyleOf<F>) -> Result<F::Rules, String> {
        let at = |seats| self.over::<F>(style, seats, &[]);
        let allowed = (0..=Seat::COUNT).find_map(|seats| at(seats).ok());
        allowed.map_or_else(|| at(F::Rules::from(style).seat_count()), Ok)
    }

    /// The rules of a table that was drawn, with these options in place of its own.
    fn over<F: AuditedFamily>(
        &self,
        style: StyleOf<F>,
        seats: usize,
        drawn: &[(&str, &str)],
    ) -> Result<F::Rules, String> {
        let drawn = drawn.iter().copied().filter(|(id, _)| !self.names(id));
        let fixed = self.options.iter().map(|(id, value)| (&**id, &**value));
        let rules = F::Rules::with_options(style, self.seats.unwrap_or(seats), drawn.chain(fixed));
        rules.map_err(|cause| format!("{style}: {cause}"))
    }

    fn names(&self, option: &str) -> bool {
        self.options.iter().any(|(id, _)| id == option)
    }
}

/// Plays a style's match number `lap`. `fixed` must allow the style.
pub(super) fn play<F: AuditedFamily>(
    style: StyleOf<F>,
    lap: usize,
    has_house_rules: bool,
    fixed: &TableOptions,
    rng: &mut Dice,
) -> Vec<Position<F>> {
    let max_hands = match fixed.names(LENGTH_OPTION) {
        true => u32::MAX,
        false => F::MAX_HANDS,
    };
    let drawn = (0..ATTEMPTS).find_map(|_| {
        let table = F::draw_table(style, lap, has_house_rules, rng);
        let rules = fixed.over::<F>(style, table.seats, &table.options).ok()?;
        play_within(rules, rng, table.max_moves, max_hands)
    });
    drawn.unwrap_or_else(|| {
        let rules = fixed.rules::<F>(style).expect("the options were checked");
        play_within(rules, rng, u32::MAX, max_hands).expect("every match ends")
    })
}

/// Plays legal moves at random, to the end of the match or the deal that follows `max_hands`. Gives
/// `None` if that takes over `max_moves`.
pub(super) fn play_within<F: AuditedFamily>(
    rules: F::Rules,
    rng: &mut Dice,
    max_moves: u32,
    max_hands: u32,
) -> Option<Vec<Position<F>>> {
    let module = Module::<F>::new();
    let mut game = start::<F>(rules, Secret::new(rng.bytes()));
    let opening = game.clone();
    while let Some(seat) = game.turn().filter(|_| game.hand_number() < max_hands) {
        if game.version() >= max_moves {
            return None;
        }
        let action = *rng.pick(&module.legal_actions(&game, Some(seat.id())));
        let played = module.apply_action(&mut game, seat.id(), action);
        played.expect("a legal action is accepted");
    }
    let (_, record) = game.stop();
    Some(World::play(record, opening, 0, Caching::Eager))
}

/// Starts a match as a host does, through the module.
pub(super) fn start<F: AuditedFamily>(rules: F::Rules, secret: Secret) -> Match<F> {
    let names = NAMES.into_iter().take(rules.seat_count());
    // Twins are replayed from records, which hold no id, so take the one that a replay is given.
    let replay = Record::<F>::new(rules).opening();
    let replay = replay.expect("an empty record opens");
    let style = F::style_id(rules.style());
    let mut table = NewGame::new(replay.id(), names, secret).option("style", style);
    for (id, value) in rules.options() {
        table = table.option(id, value);
    }
    let game = Module::<F>::new().create_game(&table);
    game.expect("the module accepts rules that the engine does")
}
