"""What each viewer may know, and which zones are hidden."""

import json
import runpy
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from difflib import get_close_matches
from enum import Enum
from pathlib import Path
from random import Random
from typing import Any

from .framework import UserError


@dataclass(frozen=True)
class Declaration:
    know: list[str] | Callable[[Any, int], Any]
    hidden: list[str] | Callable[[Any, int], dict[str, Any]]
    secret: Callable[[Any, int], bool] | None = None
    phase: str | Callable[[Any, int], Any] | None = None
    phases: list[str] = field(default_factory=list)
    ignore: list[str] = field(default_factory=list)
    options: dict[str, Any] = field(default_factory=dict)
    choose: Callable[[Any, list[int], Random], int] | None = None
    twin: Callable[[Any, int, Random], bool] | None = None
    effort: float | None = None
    draft: bool = False


def load(file: Path) -> Declaration:
    """Reads JSON, or the top-level names of a Python file."""
    keys = [key.name for key in fields(Declaration)]
    is_json = file.suffix == ".json"
    try:
        given = json.loads(file.read_bytes()) if is_json else runpy.run_path(str(file))
    except (OSError, ValueError, SyntaxError) as cause:
        raise UserError(f"{file} cannot be loaded: {cause}") from cause
    if not isinstance(given, dict):
        raise UserError(f"{file} must be an object")
    for name in given:
        # A Python file has its helpers too, so there only a near miss is taken for a typo.
        if name not in keys and (is_json or get_close_matches(name, keys, cutoff=0.8)):
            raise UserError(f"{file} has `{name}`; the keys are {', '.join(keys)}")
    for name in ["know", "hidden"]:
        if not callable(given.get(name)) and not isinstance(given.get(name), list):
            raise UserError(f"{file} needs `{name}` to be a list of strings, or a function")
    return Declaration(**{name: given[name] for name in keys if name in given})


def select(state: Any, path: str, viewer: int) -> list[Any]:
    """Every value at a dotted path. `*` is every item, `$me` the viewer's and `$others` the rest."""
    found = [state]
    for key in path.split("."):
        try:
            found = [
                child
                for value in found
                if value is not None
                for child in _children(value, key, viewer)
            ]
        except (AttributeError, LookupError, TypeError) as cause:
            raise UserError(f"the path {path} has nothing at `{key}`: {cause}") from cause
    return found


def _children(value: Any, key: str, viewer: int) -> list[Any]:
    if key in ["*", "$me", "$others"]:
        items = value.items() if isinstance(value, dict) else enumerate(value)
        return [
            item
            for seat, item in items
            if key == "*" or (str(seat) == str(viewer)) == (key == "$me")
        ]
    if key == "length":
        return [len(value)]
    if isinstance(value, dict):
        return [value[key]]
    if key.isdigit():
        return list(value[int(key) : int(key) + 1])
    attribute = getattr(value, key)
    return [attribute() if callable(attribute) else attribute]


def to_json(value: Any) -> str:
    """JSON for whatever a game holds: arrays, cards and other objects too."""
    return json.dumps(value, default=_plain, separators=(",", ":"))


def _plain(value: Any) -> Any:
    for method in ["tolist", "get_index", "get_str"]:
        if hasattr(value, method):
            return getattr(value, method)()
    if isinstance(value, Enum):
        return value.name
    if isinstance(value, set | frozenset):
        return sorted(map(to_json, value))
    has_own_text = any("__str__" in vars(base) for base in type(value).__mro__[:-1])
    return str(value) if has_own_text or not hasattr(value, "__dict__") else vars(value)


def is_empty(value: Any) -> bool:
    """Whether a value holds nothing to hide."""
    return value is None or isinstance(value, list | tuple) and all(map(is_empty, value))
