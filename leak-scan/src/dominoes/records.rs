//! Auditing a host, from the record of a match that it ran.

use std::{collections::HashSet, io::BufRead};

use dominoes_engine::RecordError;
use dominoes_engine::family::{Record, RecordedHand};
use game_leak_scan::{Capture, CaptureError, Dice, Finding, Report, Twin, Vary, Viewer};

use super::{
    capture::KnownHosts,
    family::AuditedFamily,
    family_audit::FamilyAudit,
    twins,
    world::{Caching, Position, World},
};

/// The position before the first move of `record`, and after each: index it by version.
///
/// # Errors
/// If the record cannot be replayed.
pub fn history<F: AuditedFamily>(record: &Record<F>) -> Result<Vec<Position<F>>, RecordError> {
    let last = record.replay()?;
    let mut record = record.clone();
    // A record may stop just as a hand is dealt, and leave that deal to the secret.
    if record.hands.len() == last.hand_number() as usize {
        let dealt = RecordedHand::new(F::deal(&last), Vec::new());
        record.hands.push(dealt);
    }
    let opening = record.opening()?;
    Ok(World::play(record, opening, 0, Caching::Lazy))
}

/// A record with the same public moves as `position`'s, which `viewer` cannot tell from it.
///
/// Give a host each record's deals and secret in turn, play the moves, and [`compare`] what the
/// viewer is sent. `None` if there is no such record, as when a showdown has shown every tile.
///
/// [`compare`]: crate::compare
///
/// ```
/// use dominoes_engine::{Secret, trains::{Match, Style}};
/// use dominoes_leak_scan::dominoes::{history, twin_record};
/// use dominoes_leak_scan::{Vary, Viewer};
///
/// let mut game = Match::new(Style::MexicanTrain.into(), Secret::new([7; 32]));
/// while let Some(seat) = game.turn() {
///     game.apply(seat, game.legal_actions(seat)[0])?;
/// }
/// let real = &history(&game.record().unwrap())?[10];
/// let twin = twin_record(real, Viewer::of([0]), Vary::Match, 7).unwrap();
/// assert!(twin != real.record() && twin.moves().eq(real.record().moves()));
///
/// let seat = dominoes_engine::Seat::ALL[0];
/// assert_eq!(twin.replay()?.view(seat), real.game().view(seat));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn twin_record<F: AuditedFamily>(
    position: &Position<F>,
    viewer: Viewer,
    vary: Vary,
    seed: u64,
) -> Option<Record<F>> {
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
pub fn check_capture<F: AuditedFamily>(
    record: &Record<F>,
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
    let game = FamilyAudit::only(&["view"]);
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
