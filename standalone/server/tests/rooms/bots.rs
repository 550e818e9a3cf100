//! The bots' beat, standing in for the absent, and waiting for readers.

use dominoes_bot::Level;
use serde_json::json;

use crate::support::{BEAT, GRACE, Party, SECOND, soon};

/// Lets time go by, far more than a bot needs, and checks that none has been asked to move.
async fn assert_still(party: &mut Party, milliseconds: u64) {
    let state = |party: &Party| {
        (
            party.view().version,
            party.host.world.thoughts.borrow().len(),
        )
    };
    let before = state(party);
    party.wait(milliseconds).await;
    party.wait(BEAT).await;
    assert_eq!(state(party), before);
}

/// A table where a hand has just ended and a bot is to lead the next.
async fn a_bot_to_lead() -> Party {
    let mut party = Party::lobby(2).await;
    let options = json!({"next-lead": "rotate", "target": "500"});
    let rules = json!({"setRules": {"style": "dominican", "options": options}});
    party.tell(0, rules).await;
    party.start().await;
    party.contribute().await;
    party.add(true).await;
    let is_reading = |it: &Party| it.people[0].duty() == Some("read");
    party
        .play_until(|it| is_reading(it) && it.on_turn().is_none())
        .await;
    party
}

#[tokio::test]
async fn a_bots_move_goes_out_on_the_beat_whether_forced_or_not() {
    let mut party = Party::playing(1).await;
    let mut thoughts = party.host.world.thoughts.subscribe();
    let (mut bot_moves, mut passes) = (0, 0);
    while party.room()["phase"] == "playing" {
        party.read_result().await;
        if party.on_turn().is_some() {
            party.step().await;
            continue;
        }
        bot_moves += 1;
        drop(soon(thoughts.wait_for(|all| all.len() == bot_moves)).await);
        let version = party.view().version;
        party.wait(BEAT - 1).await;
        assert_eq!(party.view().version, version);
        party.host.world.advance(1);
        party.bot_moves().await;
        passes += usize::from(party.view().log.last().unwrap().action.tile().is_none());
    }
    assert!(passes > 0 && passes < bot_moves);
    assert_eq!(*thoughts.borrow(), vec![Level::Easy; bot_moves]);
}

/// The test's runtime has one thread, which a bot that thought on it would stop.
#[tokio::test]
async fn a_thinking_bot_holds_up_nothing_else() {
    let mut party = Party::playing(1).await;
    party.play_until(|it| it.on_turn().is_some()).await;
    let world = party.host.world.clone();
    let thinking = world.brains.lock().await;
    party.step().await;
    let version = party.view().version;
    party.wait(5 * BEAT).await;
    party.add(true).await;
    assert_eq!(party.view().version, version);
    drop(thinking);
    party.bot_moves().await;
}

#[tokio::test]
async fn a_dropped_seat_waits_a_minute_and_then_a_bot_plays_until_its_owner_is_back() {
    let mut party = Party::playing(4).await;
    party.play_until(|it| it.on_turn() == Some(1)).await;
    party.cut(1).await;
    assert_still(&mut party, GRACE - BEAT - 1).await;
    assert_eq!(party.room()["seats"][1]["bot"], json!(null));

    party.wait(1).await;
    assert_eq!(party.room()["seats"][1]["bot"], "normal");
    assert_eq!(party.room()["seats"][1]["person"]["presence"], "away");
    party.step().await;
    assert_eq!(*party.host.world.thoughts.borrow(), [Level::Normal]);

    // The owner is back within the bot's next beat, so that move is theirs to make.
    party.play_until(|it| it.on_turn().is_none()).await;
    let version = party.view().version;
    party.reconnect(1).await;
    party.wait(5 * BEAT).await;
    assert_eq!((party.view().version, party.on_turn()), (version, Some(1)));
    assert_eq!(party.room()["seats"][1]["bot"], json!(null));
}

#[tokio::test]
async fn nobody_connected_is_on_a_timer() {
    let mut party = Party::playing(4).await;
    assert_still(&mut party, 60 * GRACE).await;
    assert!(party.on_turn().is_some());
}

#[tokio::test]
async fn an_empty_table_stands_still_and_the_first_back_waits_a_whole_minute() {
    let mut party = Party::playing(2).await;
    party.play_until(|it| it.on_turn() == Some(1)).await;
    let version = party.view().version;
    party.cut(1).await;
    party.people[0].hang_up().await;
    let room = party.host.caller.get(&party.path("")).await.body;
    assert_eq!(room["seats"][0]["person"]["presence"], "dropped");

    party.host.world.advance(10 * GRACE);
    party.reconnect(0).await;
    assert_eq!(party.view().version, version);
    assert_still(&mut party, GRACE - BEAT - 1).await;
    party.wait(1).await;
    party.step().await;
}

#[tokio::test]
async fn bots_wait_until_every_player_has_read_a_hands_result() {
    let mut party = a_bot_to_lead().await;
    let hand = party.view().hand_number - 1;
    party.tell(0, json!({"read": {"hand": hand}})).await;
    party.tell(1, json!({"read": {"hand": hand + 1}})).await;
    assert_still(&mut party, 5 * GRACE).await;
    party.tell(1, json!({"read": {"hand": hand}})).await;
    party.host.world.advance(BEAT);
    party.bot_moves().await;
}

#[tokio::test]
async fn bots_give_spectators_eight_beats_to_read() {
    let mut party = a_bot_to_lead().await;
    let read = json!({"read": {"hand": party.view().hand_number - 1}});
    party.people[0].tell(read.clone()).await;
    party.people[1].tell(read).await;
    assert_still(&mut party, 7 * BEAT - 1).await;
    party.wait(1).await;
    party.host.world.advance(BEAT);
    party.bot_moves().await;
    assert_eq!(party.people[2].duty(), None);
}

#[tokio::test]
async fn a_reader_who_drops_is_waited_for_only_a_minute() {
    let mut party = a_bot_to_lead().await;
    party.cut(1).await;
    party.read_result().await;
    assert_still(&mut party, GRACE - 2 * SECOND).await;
    party.wait(SECOND).await;
    party.step().await;
    party.reconnect(1).await;
    assert_eq!(party.people[1].duty(), None);
}
