"""What the adapter asks of a framework."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from .chance import Chance


class UserError(Exception):
    """A mistake that the user can mend. It is reported without a traceback."""


class Match(Protocol):
    """One match. A seat and a move are whole numbers."""

    @property
    def state(self) -> Any:
        """The whole state, as a declaration reads it."""

    def turn(self) -> int | None:
        """The seat on turn, until the match has ended."""

    def legal(self) -> list[int]:
        """What that seat may do."""

    def name(self, move: int) -> str:
        """A legal move in words."""

    def apply(self, move: int) -> None:
        """Makes a legal move, and whatever chance follows it."""

    def public(self) -> Any:
        """What the framework tells everybody by design."""

    def view(self, viewer: int) -> Any:
        """The viewer's main view."""

    def whole(self) -> Any:
        """The state as one zone, for a game with no declaration."""

    def phase(self, viewer: int) -> str:
        """The phase, unless the declaration gives one."""

    def sent(self, viewer: int) -> dict[str, str]:
        """Each channel's text."""


@dataclass(frozen=True)
class Framework:
    """One game of a framework."""

    name: str
    seats: int
    limits: list[str]
    start: Callable[[Chance], Match]
    draft: Callable[[], str]
