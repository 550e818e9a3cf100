#!/usr/bin/env python3
"""Counts the ways that fixed deals can be played, from RULINGS.md alone.

It shares no code with the engine, and lays tiles in plain lists. Its output is
engine/tests/data/perft.jsonl, which the engine's tests must match.
"""

from __future__ import annotations

import json
import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

Tile = tuple[int, int]  # The high half, then the low.
Rules = dict[str, str]
Arm = tuple[Tile, ...]  # From the middle outward, each as its inner half and its outer.

MOST_PATHS = 40_000


def styles() -> dict[str, Rules]:
    """The table of R22."""
    text = (Path(__file__).parent.parent / "RULINGS.md").read_text(encoding="utf-8")
    lines = text[text.index("| setting |") :].split("\n\n")[0].replace("`", "").splitlines()
    header, _, *rows = ([cell.strip() for cell in line.split("|")[1:-1]] for line in lines)
    return {
        style: {row[0]: row[column].split()[0] for row in rows}
        for column, style in enumerate(header)
        if column >= 2
    }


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
    over: bool = False

    def side(self, seat: int) -> int:
        return seat % 2 if self.rules["teams"] == "pairs" else seat

    def after(self, seat: int) -> int:
        return (seat + 1) % len(self.racks)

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
        return self.rules["stock"] != "asleep" and bool(self.stock)

    def is_blocked(self) -> bool:
        """R12."""
        if any(self.fits(rack) for rack in self.racks):
            return False
        return not (self.fits(self.stock) if self.rules["stock"] == "draw-live" else self.can_draw())

    def gain(self, seat: int, points: int) -> Hand:
        scores = list(self.scores)
        scores[self.side(seat)] += points
        wins = self.rules["finish"] == "at-once" and max(scores) >= int(self.rules["target"])
        return replace(self, scores=tuple(scores), over=self.over or wins)

    def award(self, winner: int, bonus: int) -> Hand:
        """R14, for the first hand of a match."""
        seats = range(len(self.racks))
        counted = [s for s in seats if self.rules["pips"] == "all" or self.side(s) != self.side(winner)]
        step = int(self.rules["round"])
        pips = round(sum(map(self.pips, counted)) / step) * step
        prize = 100 if self.rules["hand-bonus"] == "every-hand" else 0
        return replace(self.gain(winner, pips + bonus + prize), over=True)

    def block(self) -> Hand:
        """R13."""
        seats, blocker = range(len(self.racks)), self.last_to_lay()
        weights = {seat: self.pips(seat) for seat in seats}
        if self.rules["block"] == "blocker-v-next":
            weights = {seat: weights[seat] for seat in (blocker, self.after(blocker))}
        elif self.rules["block"] == "lighter-side":
            weights = {s: sum(self.pips(o) for o in seats if self.side(o) == self.side(s)) for s in seats}
        level = [seat for seat in weights if weights[seat] == min(weights.values())]
        if len(set(map(self.side, level))) > 1:
            favoured = self.side(self.leader) if self.rules["block-tie"] == "leader" else None
            level = [seat for seat in level if self.side(seat) == favoured]
        return self.award(level[0], 0) if level else replace(self, over=True)

    def with_rack(self, rack: frozenset[Tile], kind: str) -> Hand:
        racks = tuple(rack if seat == self.turn else held for seat, held in enumerate(self.racks))
        return replace(self, racks=racks, history=(*self.history, (self.turn, kind)))

    def lay(self, tile: Tile, arm: int | None) -> Hand:
        seat, ends = self.turn, self.ends()
        hand = replace(self.with_rack(self.racks[seat] - {tile}, "play"), turn=self.after(seat))
        if arm is None:
            hand = replace(hand, lead=tile)
        else:
            arms = list(self.arms)
            arms[arm] += ((ends[arm], sum(tile) - ends[arm]),)
            hand = replace(hand, arms=(arms[0], arms[1], arms[2], arms[3]))
        is_double = tile[0] == tile[1]
        if self.rules["spinner"] == "on" and self.spinner is None and is_double:
            hand = replace(hand, spinner=tile)
        if self.rules["ends"] == "fives" and hand.count() % 5 == 0:
            hand = hand.gain(seat, hand.count())
        if hand.over:
            return hand
        if not hand.racks[seat]:
            is_capicua = self.rules["capicua"] != "off" and not is_double and set(ends.values()) <= set(tile)
            bonus = int(self.rules["capicua"]) if is_capicua else 0
            return hand.award(seat, bonus + (int(self.rules["chuchazo"]) if tile == (0, 0) else 0))
        return hand.block() if hand.is_blocked() else hand

    def knock(self) -> Hand:
        """R9, R10."""
        hand = replace(self.with_rack(self.racks[self.turn], "pass"), turn=self.after(self.turn))
        if hand.is_blocked():
            return hand.block()
        bonus = int(self.rules["opening-pass"]) if len(self.history) == 1 else 0
        if hand.turn == self.last_to_lay():
            bonus += int(self.rules["all-pass"])
        return hand.gain(self.last_to_lay(), bonus)

    def children(self) -> Iterator[Hand]:
        """R4, R6."""
        rack = self.racks[self.turn]
        if self.lead is None:
            yield from (self.lay(tile, None) for tile in ([self.forced] if self.forced else rack))
        elif self.fits(rack):
            ends = self.ends()
            yield from (self.lay(tile, arm) for arm in ends for tile in rack if ends[arm] in tile)
        elif self.can_draw():
            yield replace(self.with_rack(rack | {self.stock[0]}, "draw"), stock=self.stock[1:])
        else:
            yield self.knock()


def deal(rules: Rules, seed: int) -> Hand:
    """An odd seed starts near the target, and has a stated leader."""
    top = 9 if rules["set"] == "double-nine" else 6
    tiles = [(high, low) for high in range(top + 1) for low in range(high + 1)]
    tiles = tiles[1:] if rules["set"] == "double-six-27" else tiles
    random.Random(seed).shuffle(tiles)
    seats, size = int(rules["usual seats"]), int(rules["tiles"])
    racks = tuple(frozenset(tiles[seat * size : (seat + 1) * size]) for seat in range(seats))
    leader, forced = seed % seats, None
    if rules["first-lead"] != "lot" and seed % 2 == 0:
        doubles = [tile for tile in tiles[: seats * size] if tile[0] == tile[1]]
        forced = min(doubles) if rules["first-lead"] == "lowest-double" else max(doubles)
        leader = next(seat for seat in range(seats) if forced in racks[seat])
    scores = (seed % 2 * (int(rules["target"]) - 20),) * (2 if rules["teams"] == "pairs" else seats)
    return Hand(rules, racks, tuple(tiles[seats * size :]), scores, leader, leader, forced)


def case(style: str, start: Hand) -> dict[str, object]:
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
    record = {"format": 1, "style": style, "start": start.scores, "hands": [written | {"moves": []}]}
    return {"record": record, "depths": depths}


def main() -> None:
    for number, (style, rules) in enumerate(styles().items()):
        for seed in range(4 * number, 4 * number + 4):
            print(json.dumps(case(style, deal(rules, seed)), separators=(",", ":")))


if __name__ == "__main__":
    main()
