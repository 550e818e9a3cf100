"""Mexican Train and Chicken Foot, from the written rules alone (R42 to R57 of RULINGS.md).

It shares no code with the engine, and lays tiles in plain lists. perft_trains.py counts with it.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

Tile = tuple[int, int]  # The high half, then the low.
Rules = dict[str, str]

MEXICAN_TRAIN, CHICKEN_FOOT = "mexican-train", "chicken-foot"
TILES_EACH = {
    (MEXICAN_TRAIN, "double-twelve"): (15, 15, 15, 12, 12, 10, 10),
    (MEXICAN_TRAIN, "double-nine"): (9, 9, 9, 7, 7, 7, 6),
    (CHICKEN_FOOT, "double-twelve"): (7, 7, 7, 7, 7, 7, 7),
    (CHICKEN_FOOT, "double-nine"): (21, 14, 11, 8, 7, 6, 5),
}


def top_number(rules: Rules) -> int:
    return 12 if rules["set"] == "double-twelve" else 9


def settings_of(style: str, seats: int, options: Rules) -> Rules:
    """R42, R43: the game's own settings, in the order of R42's table."""
    is_train = style == MEXICAN_TRAIN
    rules = {"set": options.get("set", "double-twelve" if is_train else "double-nine")}
    rules |= {"tiles": str(TILES_EACH[style, rules["set"]][seats - 2]), "rounds": str(top_number(rules) + 1)}
    if is_train:
        rules |= {"engine": "aside", "double-blank": "0", "opening": "one", "after-double": "cover"}
        rules |= {"out-on-double": "yes", "marker-off": "own-train"}
    else:
        rules |= {"engine": "dealt", "double-blank": "50", "arms": "4"}
    return rules | options


def engine_of(rules: Rules, hand_index: int) -> Tile:
    """R44."""
    number = int(rules["rounds"]) - 1 - hand_index
    return number, number


def tiles_to_deal(rules: Rules, hand_index: int) -> list[Tile]:
    tiles = [(high, low) for high in range(top_number(rules) + 1) for low in range(high + 1)]
    return [tile for tile in tiles if rules["engine"] == "dealt" or tile != engine_of(rules, hand_index)]


def name(tile: Tile) -> str:
    return f"{tile[0]}-{tile[1]}"


def parse_tile(text: str) -> Tile:
    halves = [int(half) for half in text.split("-")]
    return max(halves), min(halves)


@dataclass(frozen=True)
class End:
    """A place for a tile: the train or the tile that a record names it by, and the number that it shows."""

    place: str
    number: int


@dataclass(frozen=True)
class Hand:
    """One hand in play. Fields that only one game has stay empty in the other."""

    style: str
    rules: Rules
    racks: tuple[frozenset[Tile], ...]
    stock: tuple[Tile, ...]
    turn: int
    ends: tuple[End, ...]
    turns_ended: int = 0
    has_drawn: bool = False
    has_laid: bool = False  # In this turn.
    markers: frozenset[str] = frozenset()
    open_doubles: tuple[End, ...] = ()  # The oldest first.
    foot: End | None = None  # The engine while it lacks arms, or a double while it lacks toes.
    toes_needed: int = 0
    first_out: int | None = None
    outcome: str = "unfinished"

    def own_train(self) -> str:
        return f"p{self.turn + 1}"

    def first_turn_rule(self) -> str:
        """R54: `one` once every seat has had a turn."""
        return self.rules.get("opening", "one") if self.turns_ended < len(self.racks) else "one"

    def is_unplayed(self, number: int) -> bool:
        return any(number in tile for tiles in (self.stock, *self.racks) for tile in tiles)

    def pips(self) -> list[int]:
        """R49."""
        return [sum(sum(tile) or int(self.rules["double-blank"]) for tile in rack) for rack in self.racks]

    def ends_allowed(self) -> Sequence[End]:
        """R50, R52, R54 to R56."""
        if self.style == CHICKEN_FOOT:
            return [self.foot] if self.foot else self.ends
        own = [end for end in self.ends if end.place == self.own_train()]
        if self.first_turn_rule() == "chain":
            return own
        if self.open_doubles and not (self.has_laid and self.rules["after-double"] == "anywhere"):
            return self.open_doubles[:1]
        if self.first_turn_rule() == "own":
            return own
        return [end for end in self.ends if end.place in {self.own_train(), "m", *self.markers}]

    def moves(self) -> list[str]:
        """R46, R54."""
        if self.outcome != "unfinished":
            return []
        rack = sorted(self.racks[self.turn])
        plays = [f"{name(tile)}@{end.place}" for end in self.ends_allowed() for tile in rack if end.number in tile]
        if self.first_turn_rule() == "chain" and self.has_laid:
            return [*plays, "stop"]
        return plays or ["draw" if self.stock and not self.has_drawn else "pass"]

    def after(self, move: str) -> Hand:
        """The hand after one of its `moves`."""
        if move == "draw":
            drawn = self.with_rack(self.racks[self.turn] | {self.stock[0]})
            return replace(drawn, stock=self.stock[1:], has_drawn=True)
        if move == "pass":
            marked = {self.own_train()} if self.style == MEXICAN_TRAIN else set()
            return replace(self, markers=self.markers | marked).end_turn()
        if move == "stop":
            return self.end_turn()
        text, place = move.split("@")
        tile, end = parse_tile(text), next(end for end in self.ends_allowed() if end.place == place)
        hand = self.with_rack(self.racks[self.turn] - {tile})
        return hand.lay_on_tile(tile, end) if self.style == CHICKEN_FOOT else hand.lay_on_train(tile, end)

    def with_rack(self, rack: frozenset[Tile]) -> Hand:
        return replace(self, racks=tuple(rack if seat == self.turn else held for seat, held in enumerate(self.racks)))

    def lay_on_train(self, tile: Tile, end: End) -> Hand:
        """R47, R51 to R54, R57."""
        tip = End(end.place, sum(tile) - end.number)
        doubles = [double for double in self.open_doubles if double != end]
        if tile[0] == tile[1] and self.rules["after-double"] != "free":
            doubles.append(tip)
        lifts_marker = end.place == self.own_train() or self.rules["marker-off"] == "any-play"
        hand = replace(
            self,
            ends=tuple(tip if other == end else other for other in self.ends),
            open_doubles=tuple(double for double in doubles if self.is_unplayed(double.number)),
            markers=self.markers - {self.own_train()} if lifts_marker else self.markers,
            has_drawn=False,
            has_laid=True,
        )
        is_open = tip in hand.open_doubles
        if not hand.racks[hand.turn] and not (is_open and self.rules["out-on-double"] == "no"):
            return hand.go_out()
        return hand if is_open or self.first_turn_rule() == "chain" else hand.end_turn()

    def lay_on_tile(self, tile: Tile, end: End) -> Hand:
        """R47, R55, R56."""
        tip = End(name(tile), sum(tile) - end.number)
        others = tuple(other for other in self.ends if other != end)
        if tile[0] == tile[1]:
            hand = replace(self, ends=others, foot=tip, toes_needed=3)
        else:
            needed = max(self.toes_needed - 1, 0)
            hand = replace(self, ends=(*others, tip), foot=self.foot if needed else None, toes_needed=needed)
        return hand.end_turn() if hand.racks[hand.turn] else hand.go_out()

    def go_out(self) -> Hand:
        return replace(self, first_out=self.turn if self.first_out is None else self.first_out).end_turn()

    def end_turn(self) -> Hand:
        """R47, R48."""
        following = (self.turn + 1) % len(self.racks)
        hand = replace(self, turn=following, turns_ended=self.turns_ended + 1, has_drawn=False, has_laid=False)
        if hand.first_turn_rule() == "chain":
            return hand
        if hand.first_out is not None:
            return replace(hand, outcome="domino")
        if hand.stock or any(hand.is_unplayed(end.number) for end in ([hand.foot] if hand.foot else hand.ends)):
            return hand
        return replace(hand, outcome="block")


def start(style: str, rules: Rules, engine: Tile, deal: list[list[Tile]], stock: list[Tile], leader: int) -> Hand:
    """R45: the hand once its engine is on the table."""
    racks, boneyard, seats, turn = [set(rack) for rack in deal], list(stock), len(deal), leader
    if rules["engine"] == "dealt":
        while engine in boneyard:
            for step in range(min(seats, len(boneyard))):
                racks[(leader + step) % seats].add(boneyard.pop(0))
        holder = next(seat for seat in range(seats) if engine in racks[seat])
        racks[holder].remove(engine)
        turn = holder if style == MEXICAN_TRAIN else (holder + 1) % seats
    hand = Hand(style, rules, tuple(map(frozenset, racks)), tuple(boneyard), turn, ())
    if style == CHICKEN_FOOT:
        return replace(hand, foot=End(name(engine), engine[0]), toes_needed=int(rules["arms"]))
    trains = [f"p{seat + 1}" for seat in range(seats)] + ["m"]
    return replace(hand, ends=tuple(End(train, engine[0]) for train in trains))


def winners(style: str, hands: list[list[int]]) -> list[int]:
    """R49: who wins a whole match, given what each seat scored in each hand."""
    ranks = []
    for scored in zip(*hands, strict=True):
        tie_breaks = [-scored.count(0), min(filter(None, scored), default=0)]
        ranks.append([sum(scored), *(tie_breaks if style == MEXICAN_TRAIN else [])])
    return [seat for seat, rank in enumerate(ranks) if rank == min(ranks)]
