use super::*;

/// One of two servers, whose frames go straight to the other's events.
struct Server {
    id: ServerId,
    relay: Arc<Relay>,
    events: mpsc::UnboundedSender<ClusterEvent>,
    accepted: mpsc::UnboundedReceiver<(Key, Call)>,
}

fn two_servers() -> [Server; 2] {
    let (events_of_a, received_by_a) = mpsc::unbounded_channel();
    let (events_of_b, received_by_b) = mpsc::unbounded_channel();
    let ends = [
        ("a", events_of_a.clone(), received_by_a, events_of_b.clone()),
        ("b", events_of_b, received_by_b, events_of_a),
    ];
    ends.map(|(id, events, received, to_other)| {
        let relay = Relay::new(move |_, text| {
            let _ = to_other.send(ClusterEvent::Message {
                from: id.into(),
                text,
            });
        });
        let (accept, accepted) = mpsc::unbounded_channel();
        tokio::spawn(
            Arc::clone(&relay).run(received, move |key, call| drop(accept.send((key, call)))),
        );
        Server {
            id: id.into(),
            relay,
            events,
            accepted,
        }
    })
}

#[tokio::test]
async fn calls_for_any_kind_of_key_cross_in_both_directions_and_close_with_either_end() {
    let [mut a, mut b] = two_servers();
    let (event, player) = (Key::new("event", "spring/open"), Key::new("player", "7"));
    let mut from_a = a.relay.call(b.id.clone(), &event);
    let mut from_b = b.relay.call(a.id.clone(), &player);
    from_a.send("pair\nround 1");
    from_b.send("rate");
    let (key_at_b, mut at_b) = b.accepted.recv().await.unwrap();
    let (key_at_a, mut at_a) = a.accepted.recv().await.unwrap();
    assert_eq!((key_at_b, key_at_a), (event, player));
    assert_eq!(at_b.receive().await.unwrap(), "pair\nround 1");
    assert_eq!(at_a.receive().await.unwrap(), "rate");

    at_b.send("paired");
    drop(at_b);
    assert_eq!(from_a.receive().await.unwrap(), "paired");
    assert_eq!(from_a.receive().await, Err(CallEnded::Closed));
    at_a.send("rated");
    assert_eq!(from_b.receive().await.unwrap(), "rated");
    drop(from_b);
    assert_eq!(at_a.receive().await, Err(CallEnded::Closed));
}

#[tokio::test]
async fn a_call_ends_when_its_server_has_gone_but_not_on_older_news() {
    let [a, mut b] = two_servers();
    let nobody_is_live = |as_of| {
        let live = HashSet::new();
        assert!(
            a.events
                .send(ClusterEvent::LiveServers { live, as_of })
                .is_ok()
        );
    };
    let before_call = Instant::now();
    let mut call = a.relay.call(b.id.clone(), &Key::new("room", "A"));
    nobody_is_live(before_call);
    let (_, at_b) = b.accepted.recv().await.unwrap();
    at_b.send("still here");
    assert_eq!(call.receive().await.unwrap(), "still here");
    nobody_is_live(Instant::now() + std::time::Duration::from_secs(1));
    assert_eq!(call.receive().await, Err(CallEnded::ServerGone));
}

#[tokio::test]
async fn a_reader_that_falls_too_far_behind_loses_the_call_and_no_message_in_the_middle() {
    let [a, mut b] = two_servers();
    let mut call = a.relay.call(b.id.clone(), &Key::new("room", "A"));
    for number in 0..limits::BACKLOG + 2 {
        call.send(&number.to_string());
    }
    assert_eq!(call.receive().await, Err(CallEnded::Closed));
    let (_, mut at_b) = b.accepted.recv().await.unwrap();
    for number in 0..limits::BACKLOG {
        assert_eq!(at_b.receive().await, Ok(number.to_string()));
    }
    assert_eq!(at_b.receive().await, Err(CallEnded::Closed));
}
