"""An adapter written from docs/auditing/adapters.md. Two players roll a die each, and the view has the total.

leak-scan run -- python3 leak-scan/examples/adapter.py
"""

import json
import random
import sys
from typing import Any

FACES = [1, 2, 3, 4, 5, 6]


def answer(request: dict[str, Any]) -> dict[str, Any]:
    if request["op"] == "hello":
        return {"protocol": 1, "game": "roll", "viewers": ["0", "1"], "declared": True}
    if request["op"] == "play":
        dice = random.Random(request["seed"]).choices(FACES, k=2)
        return {"chance": [{"pick": die, "of": FACES} for die in dice], "moves": []}
    if request["op"] == "run":
        dice, me = [draw["pick"] for draw in request["chance"]], int(request["viewer"])
        view = json.dumps({"mine": dice[me], "total": sum(dice)})
        step = {"know": str(dice[me]), "hidden": {"die": str(dice[1 - me])}, "phase": "play"}
        return {"steps": [step | {"sent": {"view": view}}]}
    return {"error": f"this adapter has no `{request['op']}`"}


for line in sys.stdin:
    print(json.dumps(answer(json.loads(line))), flush=True)
