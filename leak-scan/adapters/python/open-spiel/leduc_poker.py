"""Each player is dealt one card, and one more is turned up."""

from typing import Any


def know(state: Any, me: int) -> Any:
    return state.chance[me], state.chance[state.num_players() :]


def hidden(state: Any, me: int) -> dict[str, Any]:
    return {"cards": state.chance[:me] + state.chance[me + 1 : state.num_players()]}
