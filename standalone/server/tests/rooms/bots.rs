//! When bots move: after a fixed delay, for people who are away, and once results have been read.

use dominoes_bot::Level;
use serde_json::json;

use crate::support::{BEAT, GRACE, SECOND, TestTable, with_timeout};

/// Advances the clock by `milliseconds` and one more beat, and checks that no bot was asked to
/// move.
async fn assert_no_bot_moves(table: &mut TestTable, milliseconds: u64) {
    let state = |table: &TestTable| {
        (
            table.view().version,
            table.server.world.requested_levels.borrow().len(),
        )
    };
    let before = state(table);
    table.wait(milliseconds).await;
    table.wait(BEAT).await;
    assert_eq!(state(table), before);
}

/// Plays until a hand has just ended and a bot is to lead the next.
async fn a_bot_to_lead() -> TestTable {
    let mut table = TestTable::lobby(2).await;
    let options = json!({"next-lead": "rotate", "target": "500"});
    let rules = json!({"setRules": {"style": "dominican", "options": options}});
    table.send_ok(0, rules).await;
    table.start().await;
    table.contribute().await;
    table.add(true).await;
    let is_reading = |table: &TestTable| table.people[0].duty() == Some("read");
    table
        .play_until(|table| is_reading(table) && table.on_turn().is_none())
        .await;
    table
}

#[tokio::test]
async fn a_bots_move_goes_out_on_the_beat_whether_forced_or_not() {
    let mut table = TestTable::playing(1).await;
    let mut requested_levels = table.server.world.requested_levels.subscribe();
    let (mut bot_moves, mut passes) = (0, 0);
    while table.room()["phase"] == "playing" {
        table.read_result().await;
        if table.on_turn().is_some() {
            table.step().await;
            continue;
        }
        bot_moves += 1;
        drop(with_timeout(requested_levels.wait_for(|levels| levels.len() == bot_moves)).await);
        let version = table.view().version;
        table.wait(BEAT - 1).await;
        assert_eq!(table.view().version, version);
        table.server.world.advance(1);
        table.wait_for_bot_move().await;
        passes += usize::from(table.view().log.last().unwrap().action.tile().is_none());
    }
    assert!(passes > 0 && passes < bot_moves);
    assert_eq!(*requested_levels.borrow(), vec![Level::Easy; bot_moves]);
}

/// The test's runtime has one thread, so a bot that thought on that thread would hang the test.
#[tokio::test]
async fn a_thinking_bot_holds_up_nothing_else() {
    let mut table = TestTable::playing(1).await;
    table.play_until(|table| table.on_turn().is_some()).await;
    let world = table.server.world.clone();
    let gate = world.bot_gate.lock().await;
    table.step().await;
    let version = table.view().version;
    table.wait(5 * BEAT).await;
    table.add(true).await;
    assert_eq!(table.view().version, version);
    drop(gate);
    table.wait_for_bot_move().await;
}

#[tokio::test]
async fn a_dropped_seat_waits_a_minute_and_then_a_bot_plays_until_its_owner_is_back() {
    let mut table = TestTable::playing(4).await;
    table.play_until(|table| table.on_turn() == Some(1)).await;
    table.drop_connection(1).await;
    assert_no_bot_moves(&mut table, GRACE - BEAT - 1).await;
    assert_eq!(table.room()["seats"][1]["bot"], json!(null));

    table.wait(1).await;
    assert_eq!(table.room()["seats"][1]["bot"], "normal");
    assert_eq!(table.room()["seats"][1]["person"]["presence"], "away");
    table.step().await;
    assert_eq!(
        *table.server.world.requested_levels.borrow(),
        [Level::Normal]
    );

    // The owner is back within the bot's next beat, so that move is theirs to make.
    table.play_until(|table| table.on_turn().is_none()).await;
    let version = table.view().version;
    table.reconnect(1).await;
    table.wait(5 * BEAT).await;
    assert_eq!((table.view().version, table.on_turn()), (version, Some(1)));
    assert_eq!(table.room()["seats"][1]["bot"], json!(null));
}

#[tokio::test]
async fn nobody_connected_is_on_a_timer() {
    let mut table = TestTable::playing(4).await;
    assert_no_bot_moves(&mut table, 60 * GRACE).await;
    assert!(table.on_turn().is_some());
}

#[tokio::test]
async fn an_empty_table_stands_still_and_the_first_back_waits_a_whole_minute() {
    let mut table = TestTable::playing(2).await;
    table.play_until(|table| table.on_turn() == Some(1)).await;
    let version = table.view().version;
    table.drop_connection(1).await;
    table.people[0].disconnect().await;
    let room = table.server.caller.get(&table.path("")).await.body;
    assert_eq!(room["seats"][0]["person"]["presence"], "dropped");

    table.server.world.advance(10 * GRACE);
    table.reconnect(0).await;
    assert_eq!(table.view().version, version);
    assert_no_bot_moves(&mut table, GRACE - BEAT - 1).await;
    table.wait(1).await;
    table.step().await;
}

#[tokio::test]
async fn bots_wait_until_every_player_has_read_a_hands_result() {
    let mut table = a_bot_to_lead().await;
    let hand = table.view().hand_number - 1;
    table.send_ok(0, json!({"read": {"hand": hand}})).await;
    table.send_ok(1, json!({"read": {"hand": hand + 1}})).await;
    assert_no_bot_moves(&mut table, 5 * GRACE).await;
    table.send_ok(1, json!({"read": {"hand": hand}})).await;
    table.server.world.advance(BEAT);
    table.wait_for_bot_move().await;
}

#[tokio::test]
async fn bots_give_spectators_eight_beats_to_read() {
    let mut table = a_bot_to_lead().await;
    let read = json!({"read": {"hand": table.view().hand_number - 1}});
    table.people[0].send_ok(read.clone()).await;
    table.people[1].send_ok(read).await;
    assert_no_bot_moves(&mut table, 7 * BEAT - 1).await;
    table.wait(1).await;
    table.server.world.advance(BEAT);
    table.wait_for_bot_move().await;
    assert_eq!(table.people[2].duty(), None);
}

#[tokio::test]
async fn a_reader_who_drops_is_waited_for_only_a_minute() {
    let mut table = a_bot_to_lead().await;
    table.drop_connection(1).await;
    table.read_result().await;
    assert_no_bot_moves(&mut table, GRACE - 2 * SECOND).await;
    table.wait(SECOND).await;
    table.step().await;
    table.reconnect(1).await;
    assert_eq!(table.people[1].duty(), None);
}
