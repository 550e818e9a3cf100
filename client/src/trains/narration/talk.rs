//! What there is to talk about. Talk reads the public log and results, and never a hand, not even
//! the viewer's.

use dominoes_engine::trains::{Action, LogEntry, Place, PublicHand};

use super::events::{Event, events_of};
use crate::base::characters::Region;
use crate::base::roster::Roster;
use crate::base::talk::{Remark, RemarkPicker, Topic, onlooker, small_talk};
use crate::trains::scene::Scene;

/// What the characters have said in the hand so far: at most a line for each action.
pub(crate) fn remarks(scene: &Scene, roster: &Roster, every_play: bool) -> Vec<Remark> {
    let start = scene.deal.map(|deal| &deal.start);
    let Some(mut hand) = start.and_then(|start| PublicHand::new(&scene.view.rules, start)) else {
        return Vec::new();
    };
    let mut picker = RemarkPicker::new(roster, Region::Classic, &scene.view.id);
    let remark = |entry: &LogEntry| {
        let before = hand;
        hand.apply(entry.player_id, entry.action).ok()?;
        let mut topics = topics(scene, roster, entry, events_of(entry, &before, &hand));
        topics.retain(|topic| topic.notable || every_play);
        picker.pick(entry.seq, entry.player_id, 0, &topics)
    };
    scene.log.iter().filter_map(remark).collect()
}

/// What could be said of `entry`, best first.
fn topics(scene: &Scene, roster: &Roster, entry: &LogEntry, events: Vec<Event>) -> Vec<Topic> {
    let actor = entry.player_id;
    let onlooker = onlooker(roster, actor, entry.seq);
    let mut notable = Vec::new();
    if let Some(result) = scene.result.filter(|result| result.seq == entry.seq) {
        notable.push(match (scene.winners.first(), result.winner_id) {
            (Some(&winner), _) => ("win", winner),
            (None, Some(out)) => ("domino", out),
            (None, None) => ("block", actor),
        });
        notable.push(("beaten", onlooker));
    }
    for event in events.into_iter().rev() {
        notable.extend(match (event, scene.has_trains()) {
            (Event::LastTile, _) => vec![("last", onlooker)],
            (Event::MarkerUp, _) => vec![("marker-up", actor), ("open-train", onlooker)],
            (Event::MarkerOff, _) => vec![("marker-off", actor)],
            (Event::DoubleOpened(_), true) => vec![("double", actor)],
            (Event::DoubleOpened(_), false) => vec![("foot", actor), ("double", actor)],
            (Event::DoubleClosed(_), true) => vec![("cover", actor)],
            (Event::DoubleClosed(tile), false) if tile == scene.tableau.engine => Vec::new(),
            (Event::DoubleClosed(_), false) => vec![("last-toe", actor)],
        });
    }
    let mut everyday = Vec::new();
    match entry.action {
        Action::Play { tile, on } => {
            let first = scene.tableau.tiles_on(on).next();
            match on {
                Place::Train(owner) if owner != actor => notable.push(("borrowed", owner)),
                Place::Mexican if first.is_some_and(|first| first.tile == tile) => {
                    notable.push(("mexican", actor));
                }
                Place::Train(_) | Place::Mexican | Place::Tile(_) => {}
            }
            everyday.extend(small_talk(roster, actor, onlooker, entry.seq));
        }
        Action::Draw => everyday.push(("draw", actor)),
        Action::Pass if scene.has_trains() => everyday.push(("pass", actor)),
        Action::Pass => notable.extend([("pass", actor), ("tease", onlooker)]),
        Action::Stop => {}
    }
    let topic = |notable| {
        move |(id, speaker)| Topic {
            id,
            speaker,
            notable,
            suit: 0,
        }
    };
    let notable = notable.into_iter().map(topic(true));
    notable
        .chain(everyday.into_iter().map(topic(false)))
        .collect()
}
