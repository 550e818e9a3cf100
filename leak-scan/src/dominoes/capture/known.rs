//! Every frame that `dominoes serve` and the Game Hub send, with the values that each field takes.
//!
//! A field may be absent. `standalone/server/tests/rooms/audit` checks the server's frames against this.

use super::shape::{Fact, MatchStage, Shape, Shape::*};

#[rustfmt::skip]
pub(super) const FRAME: Shape = Either(&[
    // The server's socket.
    Object(&[("update", UPDATE)]),
    Object(&[("emote", Object(&[("from", PERSON), ("seat", Maybe(&Seat)), ("emote", EMOTE)]))]),
    Object(&[("chat", Object(&[("from", PERSON), ("text", Chat(200))]))]),
    Object(&[("transfer", Object(&[("code", Id("[ACDEFGHJKMNPQRTUWXY3479]{8}")), ("seconds", Number(300..=300))]))]),
    Object(&[("release", Object(&[("person", COUNT), ("code", Id("[ACDEFGHJKMNPQRTUWXY3479]{12}")), ("seconds", Number(86_400..=86_400))]))]),
    Object(&[("recoveryKey", Object(&[("key", RECOVERY_KEY)]))]),
    Object(&[("pong", Object(&[]))]),
    // Its HTTP replies. The hub's refusals, proof and record are the same.
    Object(&[("error", Object(&[("code", ERROR_CODE), ("message", Message)]))]),
    ROOM,
    Object(&[("code", ROOM_CODE), ("token", Only(MatchStage::Before, &DIGEST)), ("recoveryKey", Only(MatchStage::Before, &RECOVERY_KEY))]),
    Object(&[("past", List(&Object(&[("result", RESULT), ("stints", STINTS)]), 20))]),
    Object(&[("people", List(&STANDING, 9999)), ("pairs", List(&STANDING, 9999)), ("rivals", List(&RIVALRY, 9999))]),
    Object(&[("playing", Flag)]),
    Object(&[("status", OneOf(&["ok"]))]),
    REVEAL,
    Only(MatchStage::Ended, &Same(Fact::Record)),
    // The hub's socket. A game's REST payload is `state` without its `type`.
    STATE,
    Object(&[("type", OneOf(&["presence"])), ("viewers", List(&HUB_VIEWER, 64))]),
    Object(&[("type", OneOf(&["chat"])), ("messages", List(&CHAT, 1000))]),
    Object(&[("type", OneOf(&["rematch"])), ("agreed", Seats), ("newGameId", NEXT_GAME)]),
    Object(&[("type", OneOf(&["abandoned"])), ("gameId", GAME_ID)]),
    // Its other replies.
    Object(&[("message", CHAT)]),
    Object(&[("rematch", Maybe(&REMATCH))]),
    Object(&[("lobby", LOBBY), ("seat", SeatNumber)]),
    Object(&[("games", List(&Either(&[Same(Fact::LineCatalog), Same(Fact::TrainsCatalog), SUMMARY]), 1000))]),
    Object(&[("statusCode", Number(400..=599)), ("code", ERROR_CODE), ("error", Message), ("message", Message)]),
]);

pub(super) const ROOM_MATCH_ID: &str = "[ACDEFGHJKMNPQRTUWXY3479]{6}-[1-9][0-9]{0,3}";
pub(super) const UUID: &str = "[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}";

const COUNT: Shape = Number(0..=9999);
const DIGEST: Shape = Text("[0-9a-fA-F]{64}");
const ERROR_CODE: Shape = Code("[A-Z][A-Z0-9_]{0,63}");
const GAME_TYPE: Shape = Same(Fact::GameType);
const LEVEL: Shape = OneOf(&["random", "easy", "normal", "hard", "master"]);
const REVEAL: Shape = Object(&[
    ("proof", Only(MatchStage::Ended, &Same(Fact::Proof))),
    ("record", Only(MatchStage::Ended, &Same(Fact::Record))),
]);

// `dominoes serve`: see `standalone/protocol`.

/// Twenty members and twenty guests.
const MAX_PEOPLE: usize = 40;
const NAME: Shape = Name(24);
const ROOM_CODE: Shape = Constant("code", &Id("[ACDEFGHJKMNPQRTUWXY3479]{6}"));
const RECOVERY_KEY: Shape = Id("[ACDEFGHJKMNPQRTUWXY3479]{20}");
const DUTY: Shape = Maybe(&OneOf(&["contribute", "read", "playAgain"]));
const EMOTE: Shape = OneOf(&[
    "wave", "clap", "laugh", "wow", "think", "cry", "fire", "coffee",
]);
const ANIMAL: Shape = OneOf(&[
    "cat", "frog", "owl", "parrot", "dog", "rabbit", "panda", "pig",
]);
const PERSON: Shape = Object(&[
    ("id", COUNT),
    ("name", NAME),
    ("animal", ANIMAL),
    ("presence", OneOf(&["connected", "dropped", "away"])),
    ("released", Flag),
    ("guest", Flag),
]);
#[rustfmt::skip]
const UPDATE: Shape = Object(&[
    ("room", ROOM),
    ("you", Object(&[("id", Constant("you", &COUNT)), ("seat", Maybe(&Seat)), ("duty", DUTY), ("lacksRecoveryKey", Flag), ("recoveryKeyNumber", COUNT)])),
    ("view", Maybe(&View)),
    ("reveal", Maybe(&REVEAL)),
    ("countdown", Maybe(&Object(&[("seat", Seat), ("seconds", COUNT)]))),
]);
#[rustfmt::skip]
const ROOM: Shape = Object(&[
    ("code", ROOM_CODE),
    ("game", GAME_TYPE),
    ("phase", OneOf(&["lobby", "dealing", "playing", "ended"])),
    ("rules", InPlay(&Same(Fact::Rules), &AnyRules)),
    ("seats", PerSeat(&SEAT)),
    ("spectators", List(&PERSON, MAX_PEOPLE)),
    ("absent", List(&PERSON, MAX_PEOPLE)),
    ("queue", List(&COUNT, MAX_PEOPLE)),
    ("table", TABLE),
    ("ownerId", Maybe(&COUNT)),
    ("paused", Flag),
    ("turn", Maybe(&Seat)),
    ("stints", STINTS),
    ("notices", List(&NOTICE, 8)),
    ("teams", UpToSeats(&NAME)),
    ("hostId", Maybe(&COUNT)),
    ("matchNumber", Constant("matchNumber", &COUNT)),
    ("commitment", InPlay(&Same(Fact::Commitment), &Maybe(&DIGEST))),
    ("seals", Constant("seals", &Maybe(&PerSeat(&Maybe(&DIGEST))))),
    ("withheld", Constant("withheld", &Seats)),
    ("history", Constant("history", &List(&RESULT, 20))),
]);
const SEAT: Shape = Object(&[
    ("id", Seat),
    ("name", Maybe(&NAME)),
    ("person", Maybe(&PERSON)),
    ("bot", Maybe(&LEVEL)),
    ("claimedBy", Maybe(&PERSON)),
    ("duty", DUTY),
    ("offer", Maybe(&OneOf(&["concede", "callOff"]))),
]);
const TABLE: Shape = Object(&[
    ("name", NAME),
    ("language", Text("[a-zA-Z-]{0,12}")),
    ("winnersStay", Flag),
    ("quietHands", Flag),
    ("clockSeconds", Number(0..=600)),
    ("hideLacks", Flag),
]);
#[rustfmt::skip]
const NOTICE: Shape = Object(&[
    ("number", Number(1..=u32::MAX as u64)),
    ("kind", OneOf(&["moved", "released", "returned", "stood", "left", "unseated", "rotated", "seated", "timedOut", "admitted", "removed", "madeOwner"])),
    ("personId", COUNT),
    ("name", NAME),
]);
#[rustfmt::skip]
const STINTS: Shape = List(&Object(&[("seat", Seat), ("from", COUNT), ("name", NAME), ("personId", Maybe(&COUNT)), ("animal", ANIMAL)]), 9999);
const STANDING: Shape = Object(&[
    ("names", List(&NAME, 2)),
    ("matches", COUNT),
    ("wins", COUNT),
    ("streak", COUNT),
    ("bestStreak", COUNT),
    ("shutouts", COUNT),
    ("botFinished", COUNT),
]);
const RIVALRY: Shape = Object(&[
    ("names", List(&List(&NAME, 2), 2)),
    ("wins", List(&COUNT, 2)),
]);
const RESULT: Shape = Object(&[
    ("number", COUNT),
    ("names", UpToSeats(&NAME)),
    ("scores", UpToSeats(&COUNT)),
    ("teams", UpToSeats(&NAME)),
    ("winnerIds", Seats),
    ("personIds", UpToSeats(&Maybe(&COUNT))),
    ("botFinished", Seats),
    ("conceded", Seats),
    ("calledOff", Flag),
]);

// The Game Hub.

const HUB_NAME: Shape = Name(64);
const GAME_ID: Shape = Constant("gameId", &Id(UUID));
const NEXT_GAME: Shape = Maybe(&Only(MatchStage::Ended, &Id(UUID)));
const PLAYER: Shape = Object(&[("id", Seat), ("name", HUB_NAME)]);
const TIME: Shape = Either(&[
    Id(r"20\d\d-[01]\d-[0-3]\d[T ][0-2]\d:[0-5]\d:[0-6]\d(\.\d{3})?(Z|[+-]\d\d:\d\d)?"),
    Number(1_500_000_000_000..=4_000_000_000_000),
]);
#[rustfmt::skip]
const STATE: Shape = Object(&[
    ("type", OneOf(&["state"])),
    ("game", View),
    ("gameType", GAME_TYPE),
    ("bots", Constant("bots", &Seats)),
    ("colors", Constant("colors", &Colors)),
    ("players", Constant("players", &PerSeat(&PLAYER))),
    ("activePlayerId", Same(Fact::Turn)),
    ("abandoned", Flag),
]);
const HUB_VIEWER: Shape = Object(&[
    (
        "id",
        Either(&[COUNT, Id(UUID), Text("[a-z_-]{0,8}[0-9]{1,4}")]),
    ),
    ("label", Name(270)),
]);
const CHAT: Shape = Object(&[
    ("seq", COUNT),
    ("senderId", Seat),
    ("sender", HUB_NAME),
    ("body", Chat(500)),
    ("at", TIME),
]);
const REMATCH: Shape = Object(&[
    ("gameId", GAME_ID),
    ("agreed", Seats),
    ("newGameId", NEXT_GAME),
]);
const LOBBY: Shape = Object(&[
    ("id", Constant("lobby", &Id(UUID))),
    ("gameType", GAME_TYPE),
    ("seats", SeatCount),
    ("members", UpToSeats(&Maybe(&MEMBER))),
    ("status", OneOf(&["open", "started"])),
    ("gameId", Maybe(&GAME_ID)),
    ("options", AnyOptions),
]);
const MEMBER: Shape = Object(&[
    ("name", HUB_NAME),
    ("bot", Flag),
    ("color", Color),
    ("difficulty", LEVEL),
]);
/// The list of games has those of both families, whichever is being played.
#[rustfmt::skip]
const SUMMARY: Shape = Object(&[
    ("id", Id(UUID)),
    ("turn", COUNT),
    ("status", OneOf(&["active", "ended"])),
    ("activePlayerId", Maybe(&ANY_SEAT)),
    ("players", List(&Object(&[("id", ANY_SEAT), ("name", HUB_NAME)]), 8)),
    ("gameType", OneOf(&["dominoes", "trains"])),
    ("bots", List(&ANY_SEAT, 8)),
]);
const ANY_SEAT: Shape = Text("p[1-8]");
