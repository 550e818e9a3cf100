"""A game's randomness, written to a tape or read from one."""

from collections.abc import Sequence
from random import Random
from typing import Any


class TapeMismatch(Exception):
    """The game has asked for something that the tape does not have next."""


class Chance:
    """If `random` is given, the tape is written. Otherwise it is read."""

    def __init__(self, tape: list[dict[str, Any]], random: Random | None = None) -> None:
        self.tape = tape
        self._random = random
        self._next = 0

    def _take(self, key: str) -> Any:
        self._next += 1
        if self._next > len(self.tape) or key not in self.tape[self._next - 1]:
            raise TapeMismatch
        return self.tape[self._next - 1][key]

    def pick(self, among: Sequence[int], weights: Sequence[float] | None = None) -> int:
        if self._random:
            self.tape.append({"pick": self._random.choices(among, weights)[0], "of": list(among)})
        picked: int = self._take("pick")
        if picked not in among:
            raise TapeMismatch
        return picked

    def permutation(self, length: int) -> list[int]:
        if self._random:
            self.tape.append({"perm": self._random.sample(range(length), length)})
        order: list[int] = self._take("perm")
        if len(order) != length:
            raise TapeMismatch
        return order

    def fraction(self) -> float:
        if self._random:
            self.tape.append({"float": self._random.random()})
        return float(self._take("float"))
