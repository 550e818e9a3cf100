//! One browser, in the first seat, and whatever its server chooses to tell it.

use dominoes_client::{Language, Verdict};
use dominoes_engine::{
    Action, Commitment, Match, Record, Rules, Seal, Seat, SeatSet, Secret, Setup, Style, View,
};
use dominoes_module::Reveal;
use dominoes_protocol::{
    ClientMessage, Duty, MatchResult, Offer, Phase, RoomInfo, TableSettings, Update,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, from_value, json, to_value};

use crate::game::Game;
use crate::history::Finished;
use crate::online::evidence::RandomValues;
use crate::online::saved_room::SavedRoom;
use crate::online::watched_deal::PlayerAction;

pub const P1: Seat = Seat::ALL[0];

/// Sends a value between the server's types, which are one family's, and the browser's.
pub fn over_the_wire<T: DeserializeOwned>(sent: &impl Serialize) -> T {
    serde_json::from_str(&serde_json::to_string(sent).unwrap()).unwrap()
}

/// A false value for one field of an update.
#[derive(Clone, Debug)]
pub struct Lie {
    /// The field, as a JSON pointer.
    pub field: String,
    pub value: Value,
}

impl Lie {
    /// `None` if no browser could read the update then.
    pub fn told_in(&self, update: &Update) -> Option<Update> {
        let mut json = to_value(update).unwrap();
        *json.pointer_mut(&self.field)? = self.value.clone();
        from_value(json).ok()
    }
}

#[derive(Clone)]
pub struct Scene {
    pub saved: SavedRoom,
    pub room: RoomInfo,
    pub secret: Secret,
    /// What the seats give: this browser's, a second person's, and the bots' nothing.
    pub contributions: Vec<String>,
    pub seat: Option<Seat>,
    pub salt: String,
    /// What the browser's other tables will pass on to its next deal.
    pub discarded_elsewhere: u32,
    draws: u32,
}

impl Scene {
    pub fn new(style: Style) -> Self {
        let is_short = Rules::from(style).target() < 100;
        Self::to_target(style, if is_short { "3" } else { "100" })
    }

    pub fn to_target(style: Style, target: &str) -> Self {
        let rules = Rules::new(style, style.usual_seats(), [("target", target)]).unwrap();
        let ticket = json!({ "code": "K7XQ3M", "token": "token" });
        Self {
            saved: SavedRoom::new(from_value(ticket).unwrap(), "random0".into()),
            room: busy_room(rules),
            secret: Secret::new([0; 32]),
            contributions: Vec::new(),
            seat: Some(P1),
            salt: "salt".into(),
            discarded_elsewhere: 0,
            draws: 0,
        }
    }

    /// A Dominican table whose shuffle has been made honestly.
    pub fn shuffled() -> Self {
        let mut scene = Self::new(Style::Dominican);
        scene.shuffle(1);
        scene
    }

    pub fn update(&self, duty: Option<Duty>, view: Option<View>) -> Update {
        Update {
            room: self.room.clone(),
            you: from_value(json!({ "id": 1, "seat": self.seat, "duty": duty })).unwrap(),
            view,
            reveal: None,
            countdown: from_value(json!({ "seat": "p2", "seconds": 30 })).unwrap(),
        }
    }

    /// Gives the browser an update. Returns its answer, and what it put in the history.
    pub fn deliver(&mut self, update: &Update) -> (Option<ClientMessage>, Option<Finished>) {
        self.draws += 1;
        let random = RandomValues {
            contribution: format!("random{}", self.draws),
            salt: self.salt.clone(),
            history_id: self.draws.to_string(),
        };
        let elsewhere = || std::mem::take(&mut self.discarded_elsewhere);
        let answer = self
            .saved
            .observe(&over_the_wire(update), random, elsewhere);
        let result = update.room.result().cloned().unwrap_or_default();
        let reveal = update.reveal.as_ref();
        let finished = reveal.and_then(|reveal| finish(&mut self.saved, &reveal.record, &result));
        // Any update may be the last before a reload.
        self.saved = serde_json::from_str(&serde_json::to_string(&self.saved).unwrap()).unwrap();
        (over_the_wire(&answer), finished)
    }

    pub fn send(&mut self, duty: Option<Duty>, view: Option<View>) -> Option<ClientMessage> {
        self.deliver(&self.update(duty, view)).0
    }

    /// The player sends `message`.
    pub fn act(&mut self, message: &ClientMessage) {
        let act = PlayerAction::of(&over_the_wire(message)).unwrap();
        self.saved.watched.as_mut().unwrap().note(act);
    }

    pub fn offer(&mut self, to: Option<Offer>) {
        self.act(&ClientMessage::Offer { to });
    }

    /// Draws a secret, and gives the update that asks for the browser's seal.
    pub fn commitment_update(&mut self, secret: u8) -> Update {
        self.secret = Secret::new([secret; 32]);
        self.room.commitment = Some(Commitment::new(self.secret, &self.room.rules));
        self.room.phase = Phase::Dealing;
        self.room.seals = None;
        self.contributions = vec![String::new(); self.room.rules.seat_count()];
        self.contributions[1] = "theirs".into();
        self.update(Some(Duty::Contribute), None)
    }

    /// The seals as they honestly stand after the browser's `answer` to a commitment.
    pub fn seals_after(&self, answer: Option<ClientMessage>) -> Vec<Option<Seal>> {
        let mut seals = Vec::from_iter(self.contributions.iter().map(|text| Seal::of_given(text)));
        if let Some(ClientMessage::Seal { seal, .. }) = answer {
            seals[0] = Some(seal);
        }
        seals
    }

    /// Commits to a secret, and gives the seals once the browser has sealed.
    pub fn commit(&mut self, secret: u8) -> Vec<Option<Seal>> {
        let update = self.commitment_update(secret);
        let (answer, _) = self.deliver(&update);
        assert!(matches!(answer, Some(ClientMessage::Seal { .. })));
        self.seals_after(answer)
    }

    /// Shows `seals`, and tells whether the browser then gave its contribution.
    pub fn show_seals(&mut self, seals: Vec<Option<Seal>>) -> bool {
        self.room.seals = Some(seals);
        let answer = self.send(Some(Duty::Contribute), None);
        self.take_contribution(answer)
    }

    /// Whether `answer` is the browser's contribution, which is then kept.
    pub fn take_contribution(&mut self, answer: Option<ClientMessage>) -> bool {
        let Some(ClientMessage::Contribute { randomness, .. }) = answer else {
            return false;
        };
        self.contributions[0] = randomness;
        true
    }

    pub fn shuffle(&mut self, secret: u8) {
        let seals = self.commit(secret);
        assert!(self.show_seals(seals));
    }

    /// Starts the next match honestly.
    pub fn rematch(&mut self) {
        self.seat = Some(P1);
        self.room.match_number += 1;
        self.shuffle(100 + self.room.match_number as u8);
    }

    pub fn setup(&self) -> Setup {
        Setup::new(self.room.rules, self.secret).contributions(&self.contributions)
    }

    pub fn deal(&self) -> Match {
        self.setup().start().unwrap()
    }

    pub fn show(&mut self, game: &Match) {
        self.show_view(game.view(self.seat.into_iter().collect::<SeatSet>()));
    }

    pub fn view_update(&mut self, view: View) -> Update {
        self.room.seals = None;
        self.room.phase = view
            .active_player_id
            .map_or(Phase::Ended, |_| Phase::Playing);
        self.update(None, Some(view))
    }

    pub fn show_view(&mut self, view: View) {
        let update = self.view_update(view);
        self.deliver(&update);
    }

    /// Shows `game`. If it is the player's turn, they send their first legal move.
    pub fn show_and_move(&mut self, game: &Match) {
        self.show(game);
        let legal = self.seat.map(|seat| game.legal_actions(seat));
        if let Some(&action) = legal.unwrap_or_default().first() {
            let version = game.version();
            self.act(&ClientMessage::Act { version, action });
        }
    }

    /// The player plays `game` out.
    pub fn play(&mut self, game: Match) -> Record {
        play_out(game, <[_]>::first, |game| self.show_and_move(game))
    }

    /// The player plays the deal until the match `is_far_enough`.
    pub fn play_until(&mut self, is_far_enough: impl Fn(&Match) -> bool) -> Match {
        let mut game = self.deal();
        while !is_far_enough(&game) {
            self.show_and_move(&game);
            make_first_move(&mut game);
        }
        self.show(&game);
        game
    }

    /// The update that ends the match where `game` stands, as the server makes it.
    pub fn end_update(&mut self, game: &Match, result: &MatchResult) -> Update {
        let seat = self.seat.filter(|_| game.winner().is_some());
        let view = game.view(seat.into_iter().collect::<SeatSet>());
        self.room.phase = Phase::Ended;
        self.room.seals = None;
        self.room.history = vec![MatchResult {
            number: self.room.match_number,
            names: game.names().to_vec(),
            scores: game.scores().to_vec(),
            person_ids: vec![Some(1), Some(2), None, None],
            ..result.clone()
        }];
        let (proof, record) = game.clone().stop();
        let reveal: Reveal = from_value(json!({ "proof": proof, "record": record })).unwrap();
        Update {
            reveal: Some(reveal),
            ..self.update(Some(Duty::PlayAgain), Some(view))
        }
    }

    /// Ends the match where `game` stands, and gives what the browser put in the history.
    pub fn end(&mut self, game: &Match, result: &MatchResult) -> Finished {
        let update = self.end_update(game, result);
        self.deliver(&update).1.unwrap()
    }

    pub fn finish(&mut self, record: &Record) -> Finished {
        finish(&mut self.saved, record, &MatchResult::default()).unwrap()
    }

    pub fn verdict(&mut self, record: &Record) -> Verdict {
        verdict_of(&self.finish(record))
    }

    pub fn verdict_on(&mut self, game: Match) -> Verdict {
        let record = self.play(game);
        self.verdict(&record)
    }
}

/// Gives the browser the record of a line game, and returns what it put in the history.
pub fn finish(saved: &mut SavedRoom, record: &Record, result: &MatchResult) -> Option<Finished> {
    saved.finish(&Game::Line(record.clone()), result)?.line()
}

/// A room with something in every list.
fn busy_room(rules: Rules) -> RoomInfo {
    let person = |id: u32| json!({ "id": id, "name": "East", "presence": "connected" });
    let seats = rules.seats().map(|seat| match seat.index() as u32 {
        id @ (0 | 1) => json!({ "id": seat, "name": "East", "person": person(id + 1) }),
        _ => json!({ "id": seat, "name": "Bot", "bot": "normal", "claimedBy": person(3) }),
    });
    let room = json!({
        "code": "K7XQ3M", "phase": "lobby", "rules": rules, "matchNumber": 1, "history": [],
        "seats": seats.collect::<Vec<_>>(), "spectators": [person(3)], "absent": [person(4)],
        "table": TableSettings::default(), "paused": false,
        "queue": [4], "teams": ["Us", "Them"], "hostId": 1, "ownerId": 1, "withheld": ["p2"],
        "stints": [{ "seat": "p1", "from": 1, "name": "Bot", "personId": null }],
        "notices": [{ "number": 1, "kind": "timedOut", "personId": 1, "name": "East" }],
    });
    from_value(room).unwrap()
}

pub fn called_off() -> MatchResult {
    MatchResult {
        called_off: true,
        ..MatchResult::default()
    }
}

/// The side of the seat with this `index` has conceded.
pub fn conceded_by(index: usize) -> MatchResult {
    MatchResult {
        conceded: vec![Seat::ALL[index], Seat::ALL[index + 2]],
        ..MatchResult::default()
    }
}

pub fn verdict_of(finished: &Finished) -> Verdict {
    let witness = finished.witness.as_ref().unwrap();
    witness.check(&finished.record).verdict()
}

/// How many discarded deals the check tells the player of.
pub fn discarded_in_words(finished: &Finished) -> u32 {
    let findings = finished.witness.as_ref().unwrap().check(&finished.record);
    let findings = findings.in_words(Language::default());
    let count = findings.iter().find_map(|finding| {
        let (before, _) = finding.text.split_once(" earlier deal")?;
        let word = before.rsplit(' ').next()?;
        Some(word.replace("one", "1").parse().unwrap())
    });
    count.unwrap_or(0)
}

type Pick = fn(&[Action]) -> Option<&Action>;

pub fn play_out(mut game: Match, pick: Pick, mut show: impl FnMut(&Match)) -> Record {
    show(&game);
    while let Some(seat) = game.turn() {
        game.apply(seat, *pick(&game.legal_actions(seat)).unwrap())
            .unwrap();
        show(&game);
    }
    game.record().unwrap()
}

pub fn make_first_move(game: &mut Match) {
    let action = game.round().legal_actions().next().unwrap();
    game.play(action).unwrap();
}

/// `game` at its end, with no word to the browser.
pub fn played_by_bots(mut game: Match) -> Match {
    while game.turn().is_some() {
        make_first_move(&mut game);
    }
    game
}
