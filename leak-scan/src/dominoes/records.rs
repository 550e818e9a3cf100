//! Auditing a host, from the record of a match that it ran.

use std::{collections::HashSet, io::BufRead};

use dominoes_engine::{Record, RecordError, RecordedHand};
use game_leak_scan::{Capture, CaptureError, Dice, Finding, Report, Twin, Vary, Viewer};

use super::{
    capture::KnownHosts,
    game::Dominoes,
    twins,
    world::{Caching, Position, World},
};

/// The position before the first move of `record`, and after each: index it by version.
///
/// # Errors
/// If the record cannot be replayed.
pub fn history(record: &Record) -> Result<Vec<Position>, RecordError> {
    let last = record.replay()?;
    let mut record = record.clone();
    // A record may stop just as a hand is dealt, and leave that deal to the secret.
    if record.hands.len() == last.round().number() as usize {
        let dealt = RecordedHand::new(*last.round().deal(), Vec::new());
        record.hands.push(dealt);
    }
    let opening = record.opening()?;
    World::play(record, opening, 0, Caching::Lazy)
}

/// A record with the same public moves as `position`'s, which `viewer` cannot tell from it.
///
/// Give a host each record's deals and secret in turn, play the moves, and [`compare`] what the
/// viewer is sent. `None` if there is no such record, as when a showdown has shown every tile.
///
/// [`compare`]: crate::compare
///
/// ```
/// use dominoes_leak_scan::dominoes::{Dominoes, twin_record};
/// use dominoes_leak_scan::{Dice, Game, Vary, Viewer};
///
/// let real = &Dominoes::default().play(0, &mut Dice::new(1))[10];
/// let twin = twin_record(real, Viewer::of([0]), Vary::Match, 7).unwrap();
/// assert!(twin != real.record() && twin.moves().eq(real.record().moves()));
///
/// let seat = dominoes_engine::Seat::ALL[0];
/// assert_eq!(twin.replay()?.view(seat), real.game().view(seat));
/// # Ok::<(), dominoes_engine::RecordError>(())
/// ```
pub fn twin_record(position: &Position, viewer: Viewer, vary: Vary, seed: u64) -> Option<Record> {
    // The twin has a stream of its own, or the seed that made the real secret would make it again.
    match twins::twin(position, viewer, vary, &mut Dice::stream(seed, u64::MAX)) {
        Twin::Found(positions) => positions.last().map(Position::record),
        Twin::Deduced | Twin::NotFound => None,
    }
}

/// Checks the `lines` that one viewer was sent against the finished match's `record`.
///
/// It is [`Capture::check`], knowing the frames of `dominoes serve` and of the Game Hub. A secret
/// in the record that is plainly not random, such as a padded number, is a finding.
///
/// # Errors
/// If the record is damaged or unfinished, the viewer is not at its table, a secret is blank or too
/// long, or reading fails.
pub fn check_capture(
    record: &Record,
    capture: &Capture,
    lines: impl BufRead,
) -> Result<Report, CaptureError> {
    let history = history(record).map_err(|error| CaptureError::Record(error.to_string()))?;
    if history
        .last()
        .is_some_and(|last| last.moment.turn.is_some())
    {
        return Err(CaptureError::Record("its match has not ended".into()));
    }
    let mut hosts = KnownHosts::new(record, &history, capture);
    let game = Dominoes::only(&["view"]);
    let mut report = capture.check_with_host(&mut hosts, &game, &history, lines)?;
    if record
        .secret
        .is_some_and(|secret| looks_weak(secret.reveal()))
    {
        let fault = "the record's secret is not 256 random bits: is it a small number or a clock?";
        report.add_finding(Finding::guessable_deal(fault));
    }
    Ok(report)
}

/// About 30 of 32 random bytes differ from each other, and few do in a padded or repeated number.
/// The hash of a small number is not caught.
fn looks_weak(secret: [u8; 32]) -> bool {
    HashSet::from(secret).len() < secret.len() / 2
}
