//! Planting leaks in dominoes, to show that its audit can fail.

mod leak;
mod leaky_game;
mod line_plants;
mod trains_plants;
mod weak_secrets;

use dominoes_engine::family::{Family, TableRules};
use dominoes_engine::trains::{self, TrainGames};
use dominoes_engine::{LineGames, Style};
use game_leak_scan::{ENTROPY_DEALS, Finding, Plant, Scan, SelfTest, check_entropy};
use rayon::prelude::*;

use self::leak::{AddLeak, Leak};
use self::leaky_game::LeakyDominoes;
use self::weak_secrets::{MakeSecret, WEAK_SECRETS};
use super::family::{AuditedFamily, StyleOf};
use super::family_audit::{FamilyAudit, first_deal};

/// A leak that shows only now and then gets this many matches in which to be caught.
const MAX_MATCHES: u64 = 4;
const SEATS: usize = 3;

/// A short match that has all that some leaks need, and those leaks.
struct TestTable<F: Family> {
    style: StyleOf<F>,
    options: &'static [(&'static str, &'static str)],
    max_moves: u32,
    leaks: &'static [Leak<F>],
}

/// It has a forced lead, a boneyard and several hands.
const ALL_FIVES: TestTable<LineGames> = TestTable {
    style: Style::AllFives,
    options: &[("target", "100")],
    max_moves: u32::MAX,
    leaks: line_plants::LEAKS,
};
const MEXICAN_TRAIN: TestTable<TrainGames> = TestTable {
    style: trains::Style::MexicanTrain,
    options: &[("rounds", "2"), ("tiles", "6"), ("opening", "chain")],
    max_moves: 70,
    leaks: trains_plants::MEXICAN_TRAIN,
};
/// With so few tiles dealt, the engine is mostly drawn for.
const CHICKEN_FOOT: TestTable<TrainGames> = TestTable {
    style: trains::Style::ChickenFoot,
    options: &[("rounds", "2"), ("tiles", "4")],
    max_moves: 70,
    leaks: trains_plants::CHICKEN_FOOT,
};

/// Scans each table with nothing planted, and then plants one leak at a time and scans for it. The
/// work is done on rayon's threads, which call `progress` with each fraction of it that gets done.
pub fn self_test(seed: u64, progress: impl Fn(f64) + Sync) -> SelfTest {
    let train_tables = [&MEXICAN_TRAIN, &CHICKEN_FOOT];
    let (mut control, of_trains): (_, Vec<_>) = rayon::join(
        || ALL_FIVES.control(seed),
        || (train_tables.par_iter().flat_map(|it| it.control(seed))).collect(),
    );
    control.extend(of_trains);
    let secrets = WEAK_SECRETS.par_iter();
    let secrets = secrets.map(|&(name, make_secret)| plant_weak_secret(name, make_secret, seed));
    let plants = (ALL_FIVES.plants(seed))
        .chain(MEXICAN_TRAIN.plants(seed))
        .chain(CHICKEN_FOOT.plants(seed))
        .chain(secrets);
    let fraction = 1.0 / plants.len() as f64;
    SelfTest::new(plants.inspect(|_| progress(fraction)).collect(), control)
}

impl<F: AuditedFamily> TestTable<F> {
    fn control(&self, seed: u64) -> Vec<Finding> {
        self.scan_one_match(FamilyAudit::all(), |_, _, _| {}, seed)
    }

    fn plants(&self, seed: u64) -> impl IndexedParallelIterator<Item = Plant> {
        self.leaks
            .par_iter()
            .map(move |&(name, channel, add_leak)| {
                let mut scans = (0..MAX_MATCHES).map(|number| {
                    let honest = FamilyAudit::only(&[channel]);
                    self.scan_one_match(honest, add_leak, seed.wrapping_add(number))
                });
                let findings = scans.find(|findings| !findings.is_empty());
                Plant::new(name, channel, findings.unwrap_or_default())
            })
    }

    fn scan_one_match(
        &self,
        honest: FamilyAudit<F>,
        add_leak: AddLeak<F>,
        seed: u64,
    ) -> Vec<Finding> {
        let rules = F::Rules::with_options(self.style, SEATS, self.options.iter().copied());
        let game = LeakyDominoes {
            honest,
            add_leak,
            rules: rules.expect("three can play by these rules"),
            max_moves: self.max_moves,
        };
        let mut scan = Scan::default();
        scan.matches = 1;
        scan.seed = seed;
        scan.entropy_deals = None;
        scan.run(&game).findings
    }
}

fn plant_weak_secret(name: &str, make_secret: MakeSecret, seed: u64) -> Plant {
    let entropy = check_entropy(seed, ENTROPY_DEALS, |randomness| {
        first_deal::<LineGames>(make_secret(randomness))
    });
    let findings = entropy.faults.into_iter().map(Finding::guessable_deal);
    Plant::new(name, "deal", findings.collect())
}
