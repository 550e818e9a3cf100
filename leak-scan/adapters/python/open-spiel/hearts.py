"""Each player passes three cards, which their receiver sees once everybody has passed.

Once the hand is over, the game shows the whole deal.
"""

from typing import Any


def know(state: Any, me: int) -> Any:
    if state.is_terminal():
        return state.history()
    table = state.to_dict()
    return table["hands"][me], table["pass_direction"]


def hidden(state: Any, me: int) -> dict[str, Any]:
    if state.is_terminal():
        return {}
    table = state.to_dict()
    received = None if table["phase"] == "Pass" else table["received_cards"][me]
    passed = [
        cards
        for seat, cards in enumerate(table["passed_cards"])
        if seat != me and cards != received
    ]
    return {"hands": table["hands"][:me] + table["hands"][me + 1 :], "passed": passed}


def phase(state: Any, me: int) -> str:
    return "Pass" if state.to_dict()["phase"] == "Pass" else "Play"


def secret(state: Any, move: int) -> bool:
    return bool(state.to_dict()["phase"] == "Pass")
