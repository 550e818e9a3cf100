"""An RLCard game. The state is the environment's `game`, and the one channel is `get_state`."""

from collections.abc import Callable, Iterator, MutableSequence
from functools import partial
from importlib import import_module
from random import Random
from typing import Any

from .chance import Chance
from .declaration import Declaration, to_json
from .framework import Framework, UserError


class TapedRandom:
    """The calls of NumPy's RandomState that games make, on a tape."""

    def __init__(self, chance: Chance) -> None:
        self._chance = chance

    def shuffle(self, items: MutableSequence[Any]) -> None:
        items[:] = [items[place] for place in self._chance.permutation(len(items))]

    def randint(self, low: int, high: int | None = None) -> int:
        return self._chance.pick(range(low) if high is None else range(low, high))

    def choice(self, among: Any) -> Any:
        return self.randint(among) if isinstance(among, int) else among[self.randint(len(among))]

    def random(self) -> float:
        return self._chance.fraction()

    rand = random_sample = random


class RlcardMatch:
    def __init__(self, make: Callable[[], Any], chance: Chance) -> None:
        self._env = make()
        self.state = self._env.game
        self._env.np_random = self.state.np_random = TapedRandom(chance)
        self._moves: list[int] = []
        self._update_turn(*self._env.reset())

    def _update_turn(self, shown: dict[str, Any], seat: int) -> None:
        self._legal = [int(move) for move in shown["legal_actions"]]
        self._turn = None if self._env.is_over() else int(seat)

    def turn(self) -> int | None:
        return self._turn

    def legal(self) -> list[int]:
        return self._legal

    def name(self, move: int) -> str:
        return to_json(self._env._decode_action(move)).strip('"')

    def apply(self, move: int) -> None:
        self._moves.append(move)
        self._update_turn(*self._env.step(move))

    def public(self) -> Any:
        return None

    def view(self, viewer: int) -> Any:
        shown = self._env.get_state(viewer)
        return shown.get("raw_obs"), shown.get("action_record")

    def whole(self) -> Any:
        return list(_piles(self.state).values()), self._moves

    def phase(self, viewer: int) -> str:
        return "on turn" if viewer == self._env.get_player_id() else "off turn"

    def sent(self, viewer: int) -> dict[str, str]:
        return {"get_state": to_json(self._env.get_state(viewer))}


def open_game(name: str, players: int | None, declared: Declaration | None) -> Framework:
    try:
        rlcard = import_module("rlcard")
    except ImportError as cause:
        how = "Install it with: python3 -m pip install rlcard"
        raise UserError(f"RLCard is not installed for this python3. {how}") from cause
    known = import_module("rlcard.envs.registration").registry.env_specs
    if name not in known:
        raise UserError(f"RLCard has no game {name}; its games are {', '.join(known)}")
    config = {"seed": 0, **(declared.options if declared else {})}
    make = partial(rlcard.make, name, config | ({"game_num_players": players} if players else {}))
    seats = make().num_players
    if players not in [None, seats]:
        raise UserError(f"RLCard's {name} is for {seats} players")
    start = partial(RlcardMatch, make)
    limits = ["Spectators, which RLCard does not have, and `get_perfect_information`."]
    return Framework(name, seats, limits, start, partial(_draft, name, start))


def _piles(game: Any) -> dict[str, list[Any]]:
    """The cards under each of the game's attributes, by path. `$me` stands for every player."""
    piles: dict[str, list[Any]] = {}
    for path, cards in _walk(game, [], {id(game)}):
        piles.setdefault(".".join(path), []).append(cards)
    return piles


def _walk(holder: Any, path: list[str], visited: set[int]) -> Iterator[tuple[list[str], Any]]:
    def is_card(value: Any) -> bool:
        return "Card" in type(value).__name__

    # The game's own attributes come first, so that each object gets its shortest path.
    unvisited = {key: value for key, value in vars(holder).items() if id(value) not in visited}
    visited.update(map(id, unvisited.values()))
    for key, value in unvisited.items():
        if is_card(value) or isinstance(value, list) and value and all(map(is_card, value)):
            yield [*path, key], value
        elif key == "players":
            for player in value:
                yield from _walk(player, [*path, key, "$me"], visited)
        elif type(value).__module__.startswith("rlcard.") and hasattr(value, "__dict__"):
            yield from _walk(value, [*path, key], visited)


def _draft(name: str, start: Callable[[Chance], RlcardMatch]) -> str:
    paths: dict[str, None] = {}
    for seed in range(5):
        random = Random(seed)
        match = start(Chance([], random))
        for _ in range(100):
            paths.update(dict.fromkeys(_piles(match.state)))
            if match.turn() is not None:
                match.apply(random.choice(match.legal()))
    undealt = [path for path in paths if any(word in path for word in ["deck", "stock"])]
    know = [path for path in paths if path not in undealt]
    hidden = [path.replace("$me", "$others") for path in know if "$me" in path] + undealt
    return f'''"""What each viewer of {name} may know.

This draft goes by the names of the game's piles of cards. Check each against the rules, add any
`secret` moves, and then delete `draft`.
"""

draft = True
know = {know}
hidden = {hidden}
'''
