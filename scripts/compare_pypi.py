#!/usr/bin/env python3
"""Measures this project against PyPI's `dominoes` (pip install dominoes==6.1.0).

strength  `hard`, through `dominoes suggest`, against the package's probabilistic_alphabeta(8, 10),
          at Puerto Rican 200 on duplicate deals. `dominoes replay` must agree with every score.
speed     Random hands a second on one core: the package, the engine's round, and `dominoes arena`.
"""

from __future__ import annotations

import argparse
import json
import math
import random
import re
import subprocess
import time
from typing import Any

import dominoes  # type: ignore[import-untyped, import-not-found, unused-ignore]

STYLE = "puerto-rican-200"
TARGET = 200
Json = dict[str, Any]
Move = tuple[Any, bool]  # A domino, and whether it goes on the left.


class Command:
    """A `dominoes` command that answers each record with one line."""

    def __init__(self, *arguments: str) -> None:
        self.process = subprocess.Popen(
            arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def ask(self, hands: list[Json]) -> str:
        assert self.process.stdin and self.process.stdout
        record = {"format": 1, "style": STYLE, "hands": hands}
        print(json.dumps(record), file=self.process.stdin, flush=True)
        answer = self.process.stdout.readline().strip()
        if not answer or answer.startswith('{"error"'):
            raise SystemExit(f"{answer or 'no answer'} for {json.dumps(record)}")
        return answer


def tile_text(domino: Any) -> str:
    return f"{domino.first}-{domino.second}"


def moves_text(game: Any) -> list[str]:
    lead = [tile_text(domino) for domino, _ in game.moves[:1]]
    return lead + [
        tile_text(move[0]) + ("L" if move[1] else "R") if move else "pass"
        for move in game.moves[1:]
    ]


def read_move(text: str) -> Move:
    return dominoes.Domino(int(text[0]), int(text[2])), not text.endswith("R")


def deal(seed: str, leader: int | None) -> tuple[Any, Json]:
    """The package's game and our record of it. Without a leader, 6-6 opens."""
    random.seed(seed)
    if leader is None:
        game = dominoes.Game.new(starting_domino=dominoes.Domino(6, 6))
    else:
        game = dominoes.Game.new(starting_player=leader)
    tiles = [[tile_text(domino) for domino in hand] for hand in game.hands]
    tiles[game.starting_player] += moves_text(game)[:1]
    return game, {"deal": tiles}


def next_leader(game: Any) -> int | None:
    """The seat that won the hand, which in a block is the lighter hand of the lighter side."""
    if game.result.won:
        return int(game.result.player)
    if game.result.points == 0:
        return None
    side = int(game.result.points < 0)
    seats = [(game.starting_player + step) % 4 for step in range(4)]
    pips = [sum(domino.first + domino.second for domino in hand) for hand in game.hands]
    return int(min((seat for seat in seats if seat % 2 == side), key=pips.__getitem__))


def play_match(seed: str, our_side: int, suggest: Command, replay: Command) -> bool:
    rival = dominoes.players.probabilistic_alphabeta(8, 10)
    scores = [0, 0]
    hands: list[Json] = []
    leader = None
    while max(scores) < TARGET:
        game, hand = deal(f"{seed}/{len(hands)}", leader)
        hands.append(hand)
        while game.result is None:
            if game.turn % 2 == our_side:
                hand["moves"] = moves_text(game)
                game.make_move(*read_move(suggest.ask(hands)))
            else:
                rival(game)
                game.make_move(*game.valid_moves[0])
        hand["moves"] = moves_text(game)
        scores[game.result.points < 0] += abs(game.result.points)
        leader = next_leader(game)
    refereed = json.loads(replay.ask(hands))["scores"]
    if refereed != scores:
        raise SystemExit(f"the package scores {scores}, but `replay` {refereed}")
    return scores[our_side] >= TARGET


def wilson(wins: int, matches: int) -> str:
    z = 1.96
    reach = z * math.sqrt(wins * (1 - wins / matches) + z * z / 4)
    low, high = ((wins + z * z / 2 + sign * reach) / (matches + z * z) for sign in (-1, 1))
    return f"{wins / matches:.1%} ({low:.1%} to {high:.1%})"


def strength(binary: str, matches: int, seed: int) -> None:
    suggest = Command(binary, "suggest", "-", "--level", "hard", "--seed", str(seed))
    replay = Command(binary, "replay", "-", "--json")
    wins = 0
    for number in range(matches):
        wins += play_match(f"{seed}/{number // 2}", number % 2, suggest, replay)
        print(f"hard has won {wins} of {number + 1}: {wilson(wins, number + 1)}", flush=True)


def package_speed() -> float:
    hands, start = 10_000, time.perf_counter()
    for _ in range(hands):
        game = dominoes.Game.new()
        while game.result is None:
            game.make_move(*random.choice(game.valid_moves))
    return hands / (time.perf_counter() - start)


def round_speed() -> float:
    bench = "cargo bench -q -p dominoes-bot --bench bots -- --output-format bencher"
    output = subprocess.check_output([*bench.split(), f"random-hand/{STYLE}"], text=True)
    [nanoseconds] = re.findall(r"([\d,]+) ns/iter", output)
    return 1e9 / float(nanoseconds.replace(",", ""))


def arena_speed(binary: str) -> float:
    flags = f"--style {STYLE} --a random --b random --matches 100000 --threads 1 --json"
    result = json.loads(subprocess.check_output([binary, "arena", *flags.split()]))
    return float(result["hands"] / result["seconds"])


def speed(binary: str) -> None:
    # The round goes first, since it may have to be compiled.
    speeds = {"round": round_speed(), "package": package_speed(), "arena": arena_speed(binary)}
    for name, hands in speeds.items():
        print(f"{name:8}{hands:12,.0f} hands a second{hands / speeds['package']:7.0f} times")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("measure", choices=["strength", "speed"])
    parser.add_argument("--binary", default="target/release/dominoes")
    parser.add_argument("--matches", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if arguments.measure == "strength":
        strength(arguments.binary, arguments.matches, arguments.seed)
    else:
        speed(arguments.binary)


if __name__ == "__main__":
    main()
