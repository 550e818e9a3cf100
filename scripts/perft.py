#!/usr/bin/env python3
"""Counts the ways that fixed deals can be played, from RULINGS.md alone.

It shares no code with the engine, and lays tiles in plain lists. Its output is
engine/tests/data/perft.jsonl, which the engine's tests must match.
"""

from __future__ import annotations

import json
import math
import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

Tile = tuple[int, int]  # The high half, then the low.
Rules = dict[str, str]
Arm = tuple[Tile, ...]  # From the middle outward, each as its inner half and its outer.

MOST_PATHS = 15_000
DEALS_OF_A_STYLE = 4
MIXES = 150


def table(first_heading: str) -> list[list[str]]:
    """The rows of one of the tables of R22."""
    text = (Path(__file__).parent.parent / "RULINGS.md").read_text(encoding="utf-8")
    lines = text[text.index(f"| {first_heading} |") :].split("\n\n")[0].replace("`", "").splitlines()
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines[2:]]


SETTINGS = table("setting")
STYLES = table("style")


def rules_of(row: list[str], seats: int) -> Rules:
    """A style's settings for this many seats."""
    rules = {setting: usual for setting, _, _, usual in SETTINGS}
    for setting, value in map(str.split, row[2].split(", ")):
        rules[setting] = value.split("/")[seats - 2] if "/" in value else value
    return rules | {"seats": str(seats)}


def box(rules: Rules) -> list[Tile]:
    top = 9 if rules["set"] == "double-nine" else 6
    tiles = [(high, low) for high in range(top + 1) for low in range(high + 1)]
    return tiles[1:] if rules["set"] == "double-six-27" else tiles


def can_be_played(rules: Rules) -> bool:
    """R23, as it applies to a record."""
    return (
        (rules["teams"] == "alone" or rules["seats"] == "4")
        and int(rules["tiles"]) * int(rules["seats"]) <= len(box(rules))
        and (rules["hand-value"] == "chip-out" or (rules["finish"] != "exact" and rules["out"] != "both"))
        and (rules["reset"] == "off" or (int(rules["target"]) <= 6 and rules["ends"] == "off"))
    )


def mix(dice: random.Random) -> Rules:
    """Any value of every setting, with hands short enough to be played to their ends."""
    while True:
        rules = {setting: dice.choice(values.split()) for setting, values, _, _ in SETTINGS}
        rules |= {"seats": dice.choice("2344"), "tiles": dice.choice("345")}
        for bonus in ("chuchazo", "opening-pass", "all-pass"):
            rules[bonus] = dice.choice([rules[bonus], "1", "2"])
        if can_be_played(rules):
            return rules


@dataclass(frozen=True)
class Hand:
    """One hand in play."""

    rules: Rules
    racks: tuple[frozenset[Tile], ...]
    stock: tuple[Tile, ...]
    scores: tuple[int, ...]
    leader: int
    turn: int
    forced: Tile | None
    lead: Tile | None = None
    arms: tuple[Arm, Arm, Arm, Arm] = ((), (), (), ())  # Left, right, up, down.
    spinner: Tile | None = None
    history: tuple[tuple[int, str], ...] = ()
    handed_over: bool = False
    over: bool = False

    def side(self, seat: int) -> int:
        return seat % 2 if self.rules["teams"] == "pairs" else seat

    def after(self, seat: int) -> int:
        return (seat + 1) % len(self.racks)

    def next_to_play(self, seat: int) -> int:
        """R32."""
        following = self.after(seat)
        return following if self.racks[following] else self.next_to_play(following)

    def pips(self, seat: int) -> int:
        return sum(map(sum, self.racks[seat]))

    def last_to_lay(self) -> int:
        return next(seat for seat, kind in reversed(self.history) if kind == "play")

    def ends(self) -> dict[int, int]:
        """Each open arm, and the number that it shows (R7, R25)."""
        if self.lead is None:
            return {}
        left, right = self.arms[:2]
        bare = {0: self.lead[0], 1: self.lead[1]}
        if self.spinner is not None:
            covered = left and right if self.spinner == self.lead else self.spinner in left[:-1] + right[:-1]
            if covered:
                bare |= {2: self.spinner[0], 3: self.spinner[0]}
        return {arm: self.arms[arm][-1][1] if self.arms[arm] else bare[arm] for arm in bare}

    def count(self) -> int:
        """R8."""
        assert self.lead is not None
        if not any(self.arms):
            return sum(self.lead)
        tips = [arm[-1] for arm in self.arms if arm]
        tips += [self.lead[::-1] if arm == 0 else self.lead for arm in (0, 1) if not self.arms[arm]]
        return sum(outer * 2 if inner == outer else outer for inner, outer in tips)

    def fits(self, tiles: frozenset[Tile] | tuple[Tile, ...]) -> bool:
        return any(number in tile for number in self.ends().values() for tile in tiles)

    def can_draw(self) -> bool:
        return self.rules["stock"] != "asleep" and len(self.stock) > int(self.rules["reserve"])

    def is_blocked(self) -> bool:
        """R12, R29."""
        if any(self.fits(rack) for rack in self.racks):
            return False
        return not self.can_draw() or (self.rules["stock"] == "draw-live" and not self.fits(self.stock))

    def count_points(self) -> int:
        """R8, R31."""
        count = self.count()
        if self.rules["ends"] == "fives-and-threes":
            return sum(count // divisor for divisor in (3, 5) if count % divisor == 0)
        return count if self.rules["ends"] == "fives" and count % 5 == 0 else 0

    def to_go(self, seat: int) -> int:
        return int(self.rules["target"]) - self.scores[self.side(seat)]

    def add(self, seat: int, points: int) -> Hand:
        scores = list(self.scores)
        scores[self.side(seat)] += points
        return replace(self, scores=tuple(scores))

    def gain(self, seat: int, count: int, bonus: int) -> Hand:
        """Points in play: R19, R38, R39."""
        finish = self.rules["finish"]
        if finish == "exact" and count + bonus > self.to_go(seat):
            return self
        if finish == "no-bonus-win" and count + bonus >= self.to_go(seat):
            bonus = 0
        hand = self.add(seat, count + bonus)
        return replace(hand, over=finish in ("at-once", "exact") and hand.to_go(seat) <= 0)

    def pips_won(self, winner: int, whose: str) -> int:
        """R14."""
        seats = range(len(self.racks))
        ours = sum(self.pips(seat) for seat in seats if self.side(seat) == self.side(winner))
        theirs = sum(map(self.pips, seats)) - ours
        pips = {"opponents": theirs, "all": theirs + ours, "difference": max(theirs - ours, 0)}[whose]
        step, _, way = self.rules["round"].partition("-")
        steps = pips / int(step)
        return int(step) * {"up": math.ceil(steps), "down": math.floor(steps), "": math.floor(steps + 0.5)}[way]

    def end(self, winner: int | None) -> Hand:
        """R37."""
        scores = self.scores
        if self.rules["reset"] in ("all-scored", "one-all") and all(scores):
            scores = (0,) * len(scores)
        if self.rules["reset"] == "losers" and winner is not None:
            scores = tuple(score if side == self.side(winner) else 0 for side, score in enumerate(scores))
        return replace(self, scores=scores, over=True)

    def block(self) -> Hand:
        """R13, for the first hand of a match."""
        if self.rules["hand-value"] == "chip-out":
            return self.end(None)
        seats, blocker = range(len(self.racks)), self.last_to_lay()
        weights = {seat: self.pips(seat) for seat in seats}
        if self.rules["block"] == "blocker-v-next":
            weights = {seat: weights[seat] for seat in (blocker, self.after(blocker))}
        elif self.rules["block"] == "lighter-side":
            weights = {s: sum(self.pips(o) for o in seats if self.side(o) == self.side(s)) for s in seats}
        level = {self.side(seat) for seat in weights if weights[seat] == min(weights.values())}
        if len(level) > 1:
            favoured = {"leader": {self.side(self.leader)}, "blocker": {self.side(blocker)}, "nobody": set()}
            level &= (favoured | {"not-blocker": level - {self.side(blocker)}})[self.rules["block-tie"]]
        if len(level) != 1:
            return self.end(None)
        winner = level.pop()  # A side has the number of its first seat.
        whose = self.rules["pips" if self.rules["block-pips"] == "same" else "block-pips"]
        worth = self.pips_won(winner, whose) if self.rules["hand-value"] == "pips" else 1
        return self.add(winner, worth + 100 * (self.rules["hand-bonus"] == "every-hand")).end(winner)

    def award_for_going_out(self, seat: int, tile: Tile, ends: set[int]) -> int:
        """R14 to R17, R34 and R35, for the first hand of a match."""
        is_double, fits_all = tile[0] == tile[1], ends <= set(tile)
        worth = self.pips_won(seat, self.rules["pips"]) if self.rules["hand-value"] == "pips" else 1
        if self.rules["hand-value"] == "batida":
            worth = (4 if fits_all else 2) if is_double else (3 if fits_all and len(ends) > 1 else 1)
        unplayed = frozenset(self.stock).union(*self.racks)
        is_hard = len(ends) > 1 and not any(ends & set(other) for other in unplayed)
        ends_allow = {"any": True, "different": len(ends) > 1, "hard": is_hard}[self.rules["capicua-ends"]]
        if self.rules["capicua"] != "off" and fits_all and not is_double and ends_allow:
            worth += worth if self.rules["capicua"] == "double" else int(self.rules["capicua"])
        return worth + int(self.rules["chuchazo"]) * (tile == (0, 0)) + 100 * (self.rules["hand-bonus"] != "off")

    def with_rack(self, rack: frozenset[Tile], kind: str) -> Hand:
        racks = tuple(rack if seat == self.turn else held for seat, held in enumerate(self.racks))
        return replace(self, racks=racks, history=(*self.history, (self.turn, kind)))

    def lay(self, tile: Tile, arm: int | None) -> Hand:
        seat, ends = self.turn, self.ends()
        hand = self.with_rack(self.racks[seat] - {tile}, "play")
        hand = replace(hand, turn=hand.next_to_play(seat))
        if arm is None:
            hand = replace(hand, lead=tile)
        else:
            arms = list(self.arms)
            arms[arm] += ((ends[arm], sum(tile) - ends[arm]),)
            hand = replace(hand, arms=(arms[0], arms[1], arms[2], arms[3]))
        is_double = tile[0] == tile[1]
        if self.rules["spinner"] == "on" and self.spinner is None and is_double:
            hand = replace(hand, spinner=tile)
        count = hand.count_points()
        is_owed = self.waits_for_partner() and [kind for _, kind in self.history] == ["play", "pass"]
        bonus = int(self.rules["opening-pass"]) if is_owed else 0
        must_be_out = [s for s in range(len(self.racks)) if self.side(s) == self.side(seat)]
        if any(hand.racks[s] for s in (must_be_out if self.rules["out"] == "both" else [seat])):
            hand = hand.gain(seat, count, bonus)
            return hand.block() if hand.is_blocked() and not hand.over else hand
        award = hand.award_for_going_out(seat, tile, set(ends.values()))
        if self.rules["finish"] == "exact":
            return hand.add(seat, count + award if count + award <= hand.to_go(seat) else 0).end(seat)
        hand = hand.gain(seat, count, bonus)
        return hand if hand.over else hand.add(seat, award).end(seat)

    def waits_for_partner(self) -> bool:
        return self.rules["opening-pass-rule"] == "partner-plays" and self.rules["teams"] == "pairs"

    def knock(self) -> Hand:
        """R9, R10, R33."""
        assert self.lead is not None
        hand = replace(self.with_rack(self.racks[self.turn], "pass"), turn=self.next_to_play(self.turn))
        if hand.is_blocked():
            return hand.block()
        bonus = int(self.rules["opening-pass"]) if len(self.history) == 1 and not self.waits_for_partner() else 0
        if self.rules["opening-pass-rule"] == "double-if-mixed" and self.lead[0] != self.lead[1]:
            bonus *= 2
        if hand.turn == self.last_to_lay():
            bonus += int(self.rules["all-pass"])
        return hand.gain(self.last_to_lay(), 0, bonus)

    def children(self) -> Iterator[Hand]:
        """R4, R6, R30."""
        rack = self.racks[self.turn]
        if self.lead is None:
            yield from (self.lay(tile, None) for tile in ([self.forced] if self.forced else rack))
            in_pairs, partner = self.rules["teams"] == "pairs", (self.turn + 2) % 4
            if self.rules["next-lead"] == "winning-side" and in_pairs and not self.forced and not self.handed_over:
                yield replace(self, leader=partner, turn=partner, handed_over=True)
        elif self.fits(rack):
            ends = self.ends()
            yield from (self.lay(tile, arm) for arm in ends for tile in rack if ends[arm] in tile)
        elif self.can_draw():
            yield replace(self.with_rack(rack | {self.stock[0]}, "draw"), stock=self.stock[1:])
        else:
            yield self.knock()


def deal(rules: Rules, seed: int) -> Hand:
    """An odd seed starts near the target, and has a stated leader."""
    tiles, dice = box(rules), random.Random(seed)
    dice.shuffle(tiles)
    seats, size, target = int(rules["seats"]), int(rules["tiles"]), int(rules["target"])
    racks = tuple(frozenset(tiles[seat * size : (seat + 1) * size]) for seat in range(seats))
    leader, forced = seed % seats, None
    doubles = [tile for tile in tiles[: seats * size] if tile[0] == tile[1]]
    if rules["first-lead"] != "lot" and seed % 2 == 0 and doubles:
        forced = min(doubles) if rules["first-lead"] == "lowest-double" else max(doubles)
        leader = next(seat for seat in range(seats) if forced in racks[seat])
    sides = range(2 if rules["teams"] == "pairs" else seats)
    scores = tuple(seed % 2 * max(target - dice.choice([1, 2, 3, 6, 20]), 0) for _ in sides)
    return Hand(rules, racks, tuple(tiles[seats * size :]), scores, leader, leader, forced)


def case(style: str, options: Rules, start: Hand) -> dict[str, object]:
    """For each depth: the paths, those that end the hand there, and each side's scores added up."""
    depths, hands = [], [start]
    while 0 < len(hands) < MOST_PATHS:
        reached = [child for hand in hands for child in hand.children()]
        hands = [hand for hand in reached if not hand.over]
        totals = [sum(side) for side in zip(*(hand.scores for hand in reached), strict=True)]
        depths.append([len(reached), len(reached) - len(hands), *totals])
    written: dict[str, object] = {
        "deal": [[f"{high}-{low}" for high, low in sorted(rack)] for rack in start.racks],
        "stock": [f"{high}-{low}" for high, low in start.stock],
    }
    if start.forced is None:
        written["leader"] = start.leader
    table = {"format": 1, "style": style, "seats": len(start.racks), "options": options}
    record = table | {"start": start.scores, "hands": [written | {"moves": []}]}
    return {"record": record, "depths": depths}


def cases() -> Iterator[dict[str, object]]:
    """Each style at its usual seats, at each other number that it takes, and then mixes of all the settings."""
    for number, row in enumerate(STYLES):
        others = [seats for seats in (2, 3, 4) if seats != int(row[1]) and can_be_played(rules_of(row, seats))]
        for seed, seats in enumerate([int(row[1])] * DEALS_OF_A_STYLE + others, 10 * number):
            yield case(row[0], {}, deal(rules_of(row, seats), seed))
    for seed in range(MIXES):
        rules = mix(random.Random(f"mix {seed}"))
        yield case("block", {setting: rules[setting] for setting, *_ in SETTINGS}, deal(rules, seed))


def main() -> None:
    for each in cases():
        print(json.dumps(each, separators=(",", ":")))


if __name__ == "__main__":
    main()
