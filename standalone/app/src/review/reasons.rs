//! Which messages tell a reason.

use dominoes_bot::review::Reason;
use dominoes_client::Arg;
use dominoes_engine::Seat;

type Arguments = Vec<(&'static str, Arg<'static>)>;

/// The end of its messages' ids, and their arguments. The ids begin `review-why-` for what went wrong,
/// `because-` for what a move has in its favour, and `clue-` for a nudge.
pub fn reason_message(
    reason: Option<Reason>,
    name: impl Fn(Seat) -> String,
) -> (&'static str, Arguments) {
    let of = |seat, number: u8| vec![("n", number.into()), ("name", name(seat).into())];
    let n = |n: u32| vec![("n", n.into())];
    match reason {
        Some(Reason::OpponentPassed { seat, number }) => ("opponent-passed", of(seat, number)),
        Some(Reason::OpponentDrew { seat, number }) => ("opponent-drew", of(seat, number)),
        Some(Reason::MissedPoints { points }) => ("points", n(points)),
        Some(Reason::Blocked { pips }) => ("blocked", n(pips)),
        Some(Reason::MissedBlock { pips }) => ("no-block", n(pips)),
        Some(Reason::PartnerPassed { number }) => ("partner-passed", n(number.into())),
        Some(Reason::CoveredPartnersLead { number }) => ("lead", n(number.into())),
        Some(Reason::SetUpPoints { tiles, fewer }) => (
            "set-up",
            vec![("tiles", tiles.into()), ("fewer", fewer.into())],
        ),
        Some(Reason::NoFollowUp) => ("stuck", Vec::new()),
        Some(Reason::KeptDouble { tile }) => ("double", n(tile.high().into())),
        Some(Reason::StrongSuit { number, tiles }) => {
            ("suit", vec![("n", number.into()), ("tiles", tiles.into())])
        }
        Some(Reason::KeptWeight { pips }) => ("weight", n(pips)),
        Some(Reason::MoreToPlay { tiles, fewer }) => (
            "more",
            vec![("tiles", tiles.into()), ("fewer", fewer.into())],
        ),
        Some(Reason::FewerReplies { tiles, fewer }) => (
            "replies",
            vec![("tiles", tiles.into()), ("fewer", fewer.into())],
        ),
        Some(Reason::LastOfSuit { number }) => ("last", n(number.into())),
        _ => ("unknown", Vec::new()),
    }
}

#[cfg(test)]
mod tests {
    use dominoes_client::Language;
    use dominoes_engine::Tile;

    use super::*;
    use crate::text::tests::every_language;

    #[test]
    fn every_reason_has_its_own_sentences_in_every_language() {
        let (seat, number, tiles, pips) = (Seat::ALL[1], 4, 3, 9);
        let tile = Tile::DOUBLE_BLANK;
        let reasons = [
            Reason::PartnerPassed { number },
            Reason::MissedPoints { points: 10 },
            Reason::Blocked { pips },
            Reason::MissedBlock { pips },
            Reason::OpponentPassed { seat, number },
            Reason::OpponentDrew { seat, number },
            Reason::CoveredPartnersLead { number },
            Reason::SetUpPoints { tiles, fewer: 0 },
            Reason::NoFollowUp,
            Reason::KeptDouble { tile },
            Reason::StrongSuit { number, tiles },
            Reason::KeptWeight { pips },
            Reason::MoreToPlay { tiles, fewer: 1 },
            Reason::FewerReplies { tiles, fewer: 1 },
            Reason::LastOfSuit { number },
        ];
        let (messages, mut said) = (every_language(), Vec::new());
        for reason in reasons.map(Some).into_iter().chain([None]) {
            let (id, mut arguments) = reason_message(reason, |_| "East".into());
            arguments.push(("other", "6-3".into()));
            for kind in ["review-why", "because", "clue"] {
                for &language in Language::ALL {
                    let sentence = messages.format(language, &format!("{kind}-{id}"), &arguments);
                    assert!(
                        !sentence.contains('⟦') && !said.contains(&sentence),
                        "{sentence}"
                    );
                    said.push(sentence);
                }
            }
        }
        assert_eq!(said[0], "Your partner had passed on fours.");
        assert_eq!(said[1], "Tu pareja había pasado al cuatro.");
    }
}
