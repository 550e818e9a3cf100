"""Each player rolls their dice in turn."""

from typing import Any


def _cups(state: Any) -> list[list[int]]:
    parameters = state.get_game().get_parameters()
    start = 0
    cups = []
    for seat in range(state.num_players()):
        end = start + parameters.get(f"numdice{seat}", parameters["numdice"])
        cups.append(sorted(state.chance[start:end]))
        start = end
    return cups


def know(state: Any, me: int) -> Any:
    return _cups(state)[me]


def hidden(state: Any, me: int) -> dict[str, Any]:
    return {"dice": [cup for seat, cup in enumerate(_cups(state)) if seat != me]}
