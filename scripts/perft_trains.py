#!/usr/bin/env python3
"""Counts the ways that positions of Mexican Train and Chicken Foot can be played, without the engine.

It first checks train_games.py against the records with known results. Its output is
engine/tests/data/trains-perft.jsonl, which the engine's tests must match. A number as its argument
asks for that many mixes of the settings.
"""

from __future__ import annotations

import json
import random
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from train_games import (
    CHICKEN_FOOT,
    MEXICAN_TRAIN,
    TILES_EACH,
    Hand,
    Rules,
    engine_of,
    name,
    parse_tile,
    settings_of,
    start,
    tiles_to_deal,
    winners,
)

Json = dict[str, Any]

KNOWN_RESULTS = Path(__file__).parent.parent / "engine/tests/data/trains-cases.jsonl"
MOST_PATHS = 600
MOST_DEPTH = 24
MIXES = 168
VALUES = {
    "set": "double-nine double-nine double-twelve",  # The smaller set has more dead doubles and blocks.
    "engine": "aside dealt",
    "double-blank": "0 25 50",
    "opening": "one own chain",
    "after-double": "cover anywhere free",
    "out-on-double": "yes no",
    "marker-off": "own-train any-play",
    "arms": "4 6",
}


def result_of(record: Json) -> Json:
    """What `dominoes replay --json` gives for a record."""
    style, seats = record["style"], record["seats"]
    rules = settings_of(style, seats, record["options"])
    hands: list[Json] = []
    leader = 0
    for index, written in enumerate(record["hands"]):
        leader = written.get("leader", (leader + 1) % seats)
        deal = [[parse_tile(tile) for tile in rack] for rack in written["deal"]]
        hand = start(style, rules, engine_of(rules, index), deal, list(map(parse_tile, written["stock"])), leader)
        for number, text in enumerate(written["moves"]):
            move = "@".join(name(parse_tile(part)) if "-" in part else part for part in text.split("@"))
            if move not in hand.moves():
                return {"error": {"hand": index, "move": number}}
            hand = hand.after(move)
        ending = {"winner": hand.first_out, "pips": hand.pips()} if not hand.moves() else {}
        hands.append({"outcome": hand.outcome} | ending)
    pips = [hand["pips"] for hand in hands if "pips" in hand]
    scores = [sum(hand[seat] for hand in pips) for seat in range(seats)]
    is_over = len(pips) == int(rules["rounds"])
    return {"scores": scores, "winners": winners(style, pips) if is_over else [], "hands": hands}


def check_known_results() -> None:
    for line in KNOWN_RESULTS.read_text(encoding="utf-8").splitlines():
        known = json.loads(line)
        if result_of(known["record"]) != known["expect"]:
            sys.exit(f"train_games.py is wrong about: {known['name']}")


def depths_from(position: Hand) -> list[list[int]]:
    """For each depth: the paths, the dominoes and the blocks among them, and then three kinds of sum.

    Those are the seat that is on turn or that won, the markers, and what each seat scores where the hand ends.
    """
    depths: list[list[int]] = []
    hands = [position]
    while 0 < len(hands) < MOST_PATHS and len(depths) < MOST_DEPTH:
        reached = [hand.after(move) for hand in hands for move in hand.moves()]
        hands = [hand for hand in reached if hand.outcome == "unfinished"]
        ended = [hand for hand in reached if hand.outcome != "unfinished"]
        blocks = sum(hand.outcome == "block" for hand in ended)
        seats = sum(hand.turn for hand in hands) + sum(hand.first_out or 0 for hand in ended)
        markers = sum(len(hand.markers) for hand in reached)
        pips = [sum(hand.pips()[seat] for hand in ended) for seat in range(len(position.racks))]
        depths.append([len(reached), len(ended) - blocks, blocks, seats, markers, *pips])
    return depths


def case(style: str, seats: int, options: Rules, dice: random.Random, *, hands: int, moves_left: int | None) -> Json:
    """Plays some hands at random, and counts from the last one's deal, or from some moves before its end.

    `choices` is the number of legal moves before each move of the record.
    """
    rules, leader = settings_of(style, seats, options), dice.randrange(seats)
    size, written, choices = int(rules["tiles"]), [], []
    for index in range(hands):
        tiles = tiles_to_deal(rules, index)
        dice.shuffle(tiles)
        deal, stock = [sorted(tiles[seat * size : (seat + 1) * size]) for seat in range(seats)], tiles[seats * size :]
        positions, moves = [start(style, rules, engine_of(rules, index), deal, stock, (leader + index) % seats)], []
        while legal := positions[-1].moves():
            # A chain that stops as often as it goes on would seldom go out.
            moves.append(dice.choices(legal, [1 if move == "stop" else 4 for move in legal])[0])
            positions.append(positions[-1].after(moves[-1]))
        if index == hands - 1:
            moves = [] if moves_left is None else moves[:-moves_left]
        choices += [len(position.moves()) for position in positions[: len(moves)]]
        dealt: Json = {"deal": [list(map(name, rack)) for rack in deal], "stock": list(map(name, stock))}
        written.append(dealt | ({} if index else {"leader": leader}) | {"moves": moves})
    record = {"format": 1, "style": style, "seats": seats, "options": options, "hands": written}
    scores = result_of(record)["scores"]
    return {"record": record, "choices": choices, "scores": scores, "depths": depths_from(positions[len(moves)])}


def mix(style: str, seats: int, dice: random.Random) -> Rules:
    """Any value of every setting. Few tiles go out early, and many leave little to draw."""
    own = settings_of(style, seats, {})
    options = {setting: dice.choice(values.split()) for setting, values in VALUES.items() if setting in own}
    usual = settings_of(style, seats, options)
    most = len(tiles_to_deal(usual, 0)) // seats
    options["tiles"] = str(dice.choice([3, 3, 4, 5, most - 1, most]))
    return options | {"rounds": str(dice.randint(1, int(usual["rounds"])))}


def cases(mixes: int) -> Iterator[Json]:
    """Each game with each set for two to eight seats, and then mixes of all the settings."""
    for style, box in TILES_EACH:
        for seats in range(2, 9):
            dice = random.Random(f"{style} {box} {seats}")
            yield case(style, seats, {"set": box}, dice, hands=1, moves_left=12 if seats % 2 else None)
    for seed in range(mixes):
        dice = random.Random(f"mix {seed}")
        style, seats = MEXICAN_TRAIN if seed % 4 else CHICKEN_FOOT, 2 + seed % 7
        options = mix(style, seats, dice)
        hands = min(dice.choice([1, 1, 1, 2]), int(options["rounds"]))
        yield case(style, seats, options, dice, hands=hands, moves_left=dice.choice([None, 6, 10, 16]))


def main() -> None:
    check_known_results()
    for each in cases(int(sys.argv[1]) if sys.argv[1:] else MIXES):
        print(json.dumps(each, separators=(",", ":")))


if __name__ == "__main__":
    main()
