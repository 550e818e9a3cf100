"""A knocker's hand is turned up. The defender's is not, until the hand is counted."""

from random import Random
from typing import Any

DRAW_STOCK, KNOCK = 53, 55

phases = ["play", "layoff"]


def _is_shown(state: Any, seat: int) -> bool:
    return bool(state.knocked()[seat] or state.is_terminal())


def know(state: Any, me: int) -> Any:
    hands = [
        sorted(hand)
        for seat, hand in enumerate(state.hands())
        if seat == me or _is_shown(state, seat)
    ]
    return hands, state.upcard(), state.knock_card()


def hidden(state: Any, me: int) -> dict[str, Any]:
    return {"hand": None if _is_shown(state, 1 - me) else sorted(state.hands()[1 - me])}


def phase(state: Any, me: int) -> str:
    """The defender lays off, and then melds."""
    is_defending = state.current_phase().name == "LAYOFF" or state.finished_layoffs()
    return "layoff" if is_defending else "play"


def choose(state: Any, legal: list[int], random: Random) -> int:
    """Keeps its deadwood low, since play at random almost never knocks."""
    if KNOCK in legal:
        return KNOCK
    if state.current_phase().name != "DISCARD":
        return DRAW_STOCK if DRAW_STOCK in legal and random.random() < 0.9 else random.choice(legal)
    seat = state.current_player()
    return min(legal, key=lambda move: state.child(move).deadwood()[seat])
