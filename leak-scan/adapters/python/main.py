"""The adapter for Python: one JSON reply to each JSON line."""

import json
import os
import sys
import traceback
from pathlib import Path
from typing import Any

from leak_scan import declaration, on_open_spiel, on_rlcard
from leak_scan.adapter import Adapter
from leak_scan.framework import UserError


def open_adapter(settings: dict[str, Any]) -> Adapter:
    framework = settings["framework"]
    game = settings["game"]
    name = game.split("(")[0]
    shipped = {file.stem: file for file in (Path(__file__).parent / framework).glob("*.py")}
    file = settings["declare"] or shipped.get(name.replace("-", "_"))
    # A declaration comes first, since it may register the user's own game.
    declared = declaration.load(Path(file)) if file else None
    module = on_open_spiel if framework == "open-spiel" else on_rlcard
    return Adapter(module.open_game(game, settings["players"], declared), declared)


def main() -> None:
    # Whatever the game prints, from Python or from C++, must not be taken for a reply.
    replies = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(2, 1)
    sys.path.append(os.getcwd())
    adapter = None
    for line in sys.stdin.buffer:
        try:
            request = json.loads(line)
            adapter = adapter or open_adapter(json.loads(sys.argv[1]))
            answer = getattr(adapter, request.pop("op"))(**request)
        except UserError as error:
            answer = {"error": str(error)}
        except Exception:  # noqa: BLE001
            answer = {"error": f"the game or its declaration failed\n{traceback.format_exc()}"}
        print(json.dumps(answer), file=replies, flush=True)


if __name__ == "__main__":
    main()
