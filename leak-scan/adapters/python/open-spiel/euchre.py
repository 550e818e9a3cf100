"""The dealer takes the upcard and discards unseen. Three cards are never dealt.

Once the hand is over, the game shows the whole deal.
"""

from typing import Any


def _hand(state: Any, seat: int) -> list[int]:
    return [card for card, holder in enumerate(state.card_holder()) if holder == seat]


def know(state: Any, me: int) -> Any:
    if state.is_terminal():
        return state.history()
    discard = state.discard() if me == state.dealer() else None
    return _hand(state, me), state.dealer(), state.upcard(), discard


def hidden(state: Any, me: int) -> dict[str, Any]:
    if state.is_terminal():
        return {}
    is_unseen = me != state.dealer() and state.discard() >= 0
    return {
        "hands": [_hand(state, seat) for seat in range(4) if seat != me],
        "kitty": sorted(set(range(24)) - set(state.chance[1:])),
        "discard": state.discard() if is_unseen else None,
    }


def secret(state: Any, move: int) -> bool:
    return bool(state.current_phase().name == "DISCARD")
