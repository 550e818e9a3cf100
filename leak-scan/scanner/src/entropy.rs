//! The entropy check: a deal must be as hard to guess as the host's randomness.

use std::{
    collections::HashSet,
    fmt,
    hash::{DefaultHasher, Hash, Hasher},
};

use serde::Serialize;

use crate::Dice;

/// Fewer bits than this can be searched by someone who knows their own hand.
const ENOUGH_BITS: usize = 128;
/// A bit does not reach the deal if flipping it changes none of this many deals.
const TRIALS_PER_BIT: usize = 4;
/// A game may read as many bytes as it likes; this many are flipped, bit by bit.
const MOST_BYTES_FLIPPED: usize = 1024;
/// How many deals a scan checks for a repeat. Among this many from a 32-bit secret, ten repeats are
/// expected, and only 1 run in 36,000 has none.
pub const ENTROPY_DEALS: usize = 300_000;

/// The host's source of randomness, as the audit supplies it.
#[derive(Debug)]
pub struct Randomness {
    rng: Dice,
    bytes_read: usize,
    flipped_bit: Option<usize>,
}

impl Randomness {
    fn new(seed: u64, trial: usize, flipped_bit: Option<usize>) -> Self {
        Self {
            rng: Dice::stream(seed, trial as u64),
            bytes_read: 0,
            flipped_bit,
        }
    }

    /// Fills `bytes`. Every bit handed out must reach the deal.
    pub fn fill(&mut self, bytes: &mut [u8]) {
        for byte in bytes {
            [*byte] = self.rng.bytes();
            if let Some(bit) = self.flipped_bit.filter(|bit| bit / 8 == self.bytes_read) {
                *byte ^= 1 << (bit % 8);
            }
            self.bytes_read += 1;
        }
    }

    /// The next `N` bytes.
    pub fn bytes<const N: usize>(&mut self) -> [u8; N] {
        let mut bytes = [0; N];
        self.fill(&mut bytes);
        bytes
    }
}

/// What the entropy check measured.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Entropy {
    /// How many bits the game took from the host. At most 8,192 are tested.
    pub bits_taken: usize,
    /// How many of them change the deal when flipped.
    pub bits_reaching_deal: usize,
    /// How many deals were made from fresh randomness, to look for a repeat.
    pub deals: usize,
    /// What is wrong, in sentences. Empty when the check passes.
    pub faults: Vec<String>,
}

impl fmt::Display for Entropy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} of the host's {} random bits reach the deal; {} deals were checked for a repeat.",
            self.bits_reaching_deal, self.bits_taken, self.deals
        )
    }
}

/// Checks a way of dealing: see [`Game::deal`](crate::Game::deal).
///
/// It flips each bit of the randomness in turn, then looks for a repeat among `deals` deals, which
/// shows a wide secret squeezed through a narrow one. Catching 32 bits takes 300,000 deals.
///
/// ```
/// use game_leak_scan::check_entropy;
///
/// let wide = check_entropy(1, 100, |host| format!("{:?}", host.bytes::<32>()));
/// assert_eq!((wide.bits_reaching_deal, wide.faults.len()), (256, 0));
///
/// let cut_short = check_entropy(1, 100, |host| format!("{:?}", &host.bytes::<32>()[..4]));
/// assert_eq!(cut_short.bits_reaching_deal, 32);
/// assert!(!cut_short.faults.is_empty());
/// ```
pub fn check_entropy(
    seed: u64,
    deals: usize,
    mut deal: impl FnMut(&mut Randomness) -> String,
) -> Entropy {
    let mut first = Randomness::new(seed, 0, None);
    let first_deal = deal(&mut first);
    let bits_taken = first.bytes_read.min(MOST_BYTES_FLIPPED) * 8;

    let mut deal_from = |trial, bit| deal(&mut Randomness::new(seed, trial, bit));
    let unflipped = Vec::from_iter((0..TRIALS_PER_BIT).map(|trial| deal_from(trial, None)));
    let mut reaches =
        |bit| (0..TRIALS_PER_BIT).any(|trial| deal_from(trial, Some(bit)) != unflipped[trial]);
    let bits_reaching_deal = (0..bits_taken).filter(|&bit| reaches(bit)).count();

    let mut seen = HashSet::with_capacity(deals);
    let repeat = (0..deals).position(|trial| !seen.insert(digest(&deal_from(trial, None))));

    let mut entropy = Entropy {
        bits_taken,
        bits_reaching_deal,
        deals: repeat.map_or(deals, |trial| trial + 1),
        faults: Vec::new(),
    };
    let repeatable = deal_from(0, None) == first_deal;
    entropy.faults = faults(&entropy, repeatable, repeat.is_some());
    entropy
}

fn faults(entropy: &Entropy, repeatable: bool, repeated: bool) -> Vec<String> {
    let (taken, reaching) = (entropy.bits_taken, entropy.bits_reaching_deal);
    let mut faults = Vec::new();
    if !repeatable {
        faults.push("the same randomness gave two deals: a clock or another source is used".into());
    }
    if taken == 0 {
        faults.push("the deal takes none of the host's randomness: is it from a clock?".into());
    } else if reaching < taken {
        faults.push(format!(
            "only {reaching} of the host's {taken} random bits reach the deal"
        ));
    } else if reaching < ENOUGH_BITS {
        faults.push(format!(
            "the secret has {reaching} bits, few enough to search; it needs {ENOUGH_BITS}"
        ));
    } else if repeated {
        let (deals, bits) = (entropy.deals, 2 * entropy.deals.ilog2());
        faults.push(format!(
            "a deal came twice in {deals}: the secret is squeezed to about {bits} bits"
        ));
    }
    faults
}

fn digest(deal: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    deal.hash(&mut hasher);
    hasher.finish()
}
