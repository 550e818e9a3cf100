"""An OpenSpiel game. A step is a player's move, with the chance that follows it."""

import json
from collections.abc import Callable
from difflib import get_close_matches
from functools import partial
from importlib import import_module
from random import Random
from typing import Any

from .chance import Chance, TapeMismatch
from .declaration import Declaration, to_json
from .framework import Framework, UserError

Read = Callable[[Any, int], str]


def _sparse(tensor: list[float]) -> str:
    return json.dumps({index: value for index, value in enumerate(tensor) if value})


CHANNELS: dict[str, Read] = {
    "information_state_string": lambda state, seat: state.information_state_string(seat),
    "information_state_tensor": lambda state, seat: _sparse(state.information_state_tensor(seat)),
    "observation_string": lambda state, seat: state.observation_string(seat),
    "observation_tensor": lambda state, seat: _sparse(state.observation_tensor(seat)),
    "to_observation_struct": lambda state, seat: state.to_observation_struct(seat).to_json(),
    "legal_actions": lambda state, seat: to_json(state.legal_actions(seat)),
}


class State:
    """OpenSpiel's state, with the outcomes of `chance` so far beside its own attributes."""

    def __init__(self, state: Any) -> None:
        self.chance: list[int] = []
        self.spiel = state

    def __getattr__(self, name: str) -> Any:
        return getattr(self.spiel, name)


class SpielMatch:
    def __init__(self, game: Any, channels: dict[str, Read], chance: Chance) -> None:
        self._spiel = game.new_initial_state()
        self._channels = channels
        self._chance = chance
        self.state = State(self._spiel)
        self._draw()

    def _draw(self) -> None:
        while self._spiel.is_chance_node():
            self.state.chance.append(self._chance.pick(*zip(*self._spiel.chance_outcomes())))
            self._spiel.apply_action(self.state.chance[-1])

    def turn(self) -> int | None:
        return None if self._spiel.is_terminal() else int(self._spiel.current_player())

    def legal(self) -> list[int]:
        return list(self._spiel.legal_actions())

    def name(self, move: int) -> str:
        return str(self._spiel.action_to_string(self._spiel.current_player(), move))

    def apply(self, move: int) -> None:
        self._spiel.apply_action(move)
        self._draw()

    def public(self) -> Any:
        return self._spiel.returns() if self._spiel.is_terminal() else None

    def view(self, viewer: int) -> Any:
        return next(iter(self._channels.values()))(self._spiel, viewer)

    def whole(self) -> Any:
        return self._spiel.history()

    def phase(self, viewer: int) -> str:
        return "play"

    def sent(self, viewer: int) -> dict[str, str]:
        return {name: read(self._spiel, viewer) for name, read in self._channels.items()}


def open_game(name: str, players: int | None, declared: Declaration | None) -> Framework:
    try:
        pyspiel = import_module("pyspiel")
    except ImportError as cause:
        how = "Install it with: python3 -m pip install open-spiel"
        raise UserError(f"OpenSpiel is not installed for this python3. {how}") from cause
    short_name = name.split("(")[0]
    if short_name not in pyspiel.registered_names():
        import_module("open_spiel.python.games")
    if short_name not in pyspiel.registered_names():
        near = get_close_matches(short_name, pyspiel.registered_names())
        raise UserError(
            f"OpenSpiel has no game {short_name}" + "".join(f"; try {other}" for other in near)
        )
    parameters = {
        **(declared.options if declared else {}),
        **pyspiel.game_parameters_from_string(name),
    }
    del parameters["name"]
    try:
        game = pyspiel.load_game(short_name, parameters | ({"players": players} if players else {}))
    except pyspiel.SpielError as cause:
        raise UserError(f"OpenSpiel cannot load {name}: {cause}") from cause
    if game.get_type().chance_mode == pyspiel.GameType.ChanceMode.SAMPLED_STOCHASTIC:
        raise UserError(f"{name} samples its own chance, which therefore cannot be replayed")
    if game.get_type().dynamics == pyspiel.GameType.Dynamics.SIMULTANEOUS:
        game = pyspiel.convert_to_turn_based(game)

    # The game's type does not list all that it provides, so each channel is tried.
    first = SpielMatch(game, {}, Chance([], Random(0))).state.spiel
    channels = {key: read for key, read in CHANNELS.items() if _works(read, first)}
    start = partial(SpielMatch, game, channels)
    limits = ["Spectators, which OpenSpiel does not have, and the states in the middle of a deal."]
    return Framework(name, game.num_players(), limits, start, partial(_draft, name, game, start))


def _works(read: Read, state: Any) -> bool:
    try:
        read(state, 0)
    except (RuntimeError, ValueError, AttributeError):
        return False
    return True


def _draft(name: str, game: Any, start: Callable[[Chance], SpielMatch]) -> str:
    """Finds who is shown each outcome of the first deal, by changing it."""
    seats = range(game.num_players())
    chance = Chance([], Random(0))
    real = start(chance)
    seen_by = {}
    for number, draw in enumerate(chance.tape):
        # Try each other outcome. If a later draw has that outcome already, exchange the two.
        taken = [drawn["pick"] for drawn in chance.tape]
        unaware: set[int] = set()
        for other in (outcome for outcome in draw["of"] if outcome != draw["pick"]):
            picks = taken[:number] + [other] + taken[number + 1 :]
            exchanged = [draw["pick"] if pick == other else pick for pick in picks]
            exchanged[: number + 1] = picks[: number + 1]
            for tape in [picks, exchanged]:
                try:
                    twin = start(Chance([{"pick": pick} for pick in tape]))
                except TapeMismatch:
                    continue
                unchanged = [seat for seat in seats if twin.view(seat) == real.view(seat)]
                unaware = max(unaware, set(unchanged), key=len)
                break
        seen_by[number] = [seat for seat in seats if seat not in unaware]
    return f'''"""What each viewer of {name} may know.

This draft comes from what the game shows now, leaks included. Check it against the rules, add the
cards drawn later and any `secret` moves, and then delete `draft`.
"""

draft = True

# Who sees each outcome of the first deal. Everybody sees the later ones.
SEEN_BY = {seen_by}


def know(state, me):
    return [outcome for number, outcome in enumerate(state.chance) if me in SEEN_BY.get(number, [me])]


def hidden(state, me):
    dealt = enumerate(state.chance)
    return {{"deal": [outcome for number, outcome in dealt if me not in SEEN_BY.get(number, [me])]}}
'''
