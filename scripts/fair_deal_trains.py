#!/usr/bin/env python3
"""Works out the train games' test vectors by the method of docs/hosting/fair-deal.md, without the engine.

It prints the rows of that page's table, which the engine's tests must match.
"""

from __future__ import annotations

import hashlib
import itertools
import struct
from collections.abc import Iterator

from train_games import (
    CHICKEN_FOOT,
    MEXICAN_TRAIN,
    Rules,
    Tile,
    name,
    settings_of,
    tiles_to_deal,
)

SECRET = bytes(range(32))
WORD = 2**32
COLUMNS = [(0, 4, 8, 12), (1, 5, 9, 13), (2, 6, 10, 14), (3, 7, 11, 15)]
DIAGONALS = [(0, 5, 10, 15), (1, 6, 11, 12), (2, 7, 8, 13), (3, 4, 9, 14)]


def chacha20(key: bytes) -> Iterator[int]:
    """The words of the stream of RFC 8439, with a zero nonce."""
    for counter in itertools.count():
        first = [*struct.unpack("<12I", b"expand 32-byte k" + key), counter, 0, 0, 0]
        state = list(first)
        for a, b, c, d in (COLUMNS + DIAGONALS) * 10:
            for total, added, mixed, bits in ((a, b, d, 16), (c, d, b, 12), (a, b, d, 8), (c, d, b, 7)):
                state[total] = (state[total] + state[added]) % WORD
                word = state[mixed] ^ state[total]
                state[mixed] = (word << bits | word >> (32 - bits)) % WORD
        yield from ((before + after) % WORD for before, after in zip(first, state, strict=True))


def stream(tag: bytes, contributions: list[str], hand_index: int) -> Iterator[int]:
    texts = b"".join(struct.pack(">I", len(text.encode())) + text.encode() for text in contributions)
    message = tag + SECRET + struct.pack(">I", len(contributions)) + texts + struct.pack(">II", hand_index, 0)
    return chacha20(hashlib.sha256(message).digest())


def below(words: Iterator[int], bound: int) -> int:
    return next(word for word in words if word < WORD - WORD % bound) % bound


def commitment(seats: int, rules: Rules) -> str:
    lines = "".join(f"{setting}={value}\n" for setting, value in ({"seats": str(seats)} | rules).items())
    return hashlib.sha256(b"dominoes/commitment/1\0" + SECRET + lines.encode()).hexdigest()


def shuffled(rules: Rules, contributions: list[str], hand_index: int) -> list[Tile]:
    tiles, words = tiles_to_deal(rules, hand_index), stream(b"dominoes/deal/1\0", contributions, hand_index)
    for place in range(len(tiles) - 1, 0, -1):
        other = below(words, place + 1)
        tiles[place], tiles[other] = tiles[other], tiles[place]
    return tiles


def vectors(style: str, seats: int, contributions: list[str]) -> dict[str, str]:
    rules = settings_of(style, seats, {})
    size, first, second = int(rules["tiles"]), shuffled(rules, contributions, 0), shuffled(rules, contributions, 1)
    lot = below(stream(b"dominoes/lot/1\0", contributions, 0), seats)
    return {
        "commitment": f"`{commitment(seats, rules)}`",
        "leader by lot": f"seat {lot}",
        "seat 0": " ".join(map(name, sorted(first[:size]))),
        "the stock's first five": " ".join(map(name, first[seats * size :][:5])),
        "hand 1, seat 0": " ".join(map(name, sorted(second[:size]))),
    }


def main() -> None:
    for style, seats, contributions in ((MEXICAN_TRAIN, 4, []), (CHICKEN_FOOT, 7, ["ab", "ñ"])):
        table = f"`{style}`, {seats} seats"
        if contributions:
            table += ", contributions " + " and ".join(f"`{text}`" for text in contributions)
        for row, (what, value) in enumerate(vectors(style, seats, contributions).items()):
            print(f"|{'' if row else ' ' + table} | {what} | {value} |")


if __name__ == "__main__":
    main()
