"""The protocol's requests, for any framework."""

from contextlib import suppress
from hashlib import sha256
from random import Random
from typing import Any

from .chance import Chance, Lost
from .declaration import Declaration, is_empty, select, text
from .table import Framework, Table

Json = dict[str, Any]


class Audit:
    """Each public method is a request."""

    def __init__(self, framework: Framework, declared: Declaration | None) -> None:
        self.framework = framework
        self.declared = declared

    def hello(self, protocol: int) -> Json:
        framework, declared = self.framework, self.declared
        hello = {
            "protocol": 1,
            "game": framework.name,
            "viewers": [str(seat) for seat in range(framework.seats)],
            "limits": framework.limits,
            "declared": declared is not None and not declared.draft,
        }
        if declared:
            hello["zones"] = declared.hidden if isinstance(declared.hidden, list) else []
            hello["edits"] = declared.twin is not None
            hello.update(phases=declared.phases, ignore=declared.ignore, effort=declared.effort)
        return hello

    def draft(self) -> Json:
        return {"text": self.framework.draft()}

    def play(self, seed: int, most: int) -> Json:
        random = Random(f"moves {seed}")
        chance = Chance([], Random(f"chance {seed}"))
        table = self.framework.start(chance)
        choose = self.declared.choose if self.declared else None
        moves: list[Json] = []
        while (seat := table.turn()) is not None and len(moves) < most:
            legal = table.legal()
            move = choose(table.state, legal, random) if choose else random.choice(legal)
            others = legal if self._is_secret(table, move) else []
            moves.append(
                {"seat": str(seat), "move": move, "name": table.name(move), "legal": others}
            )
            table.apply(move)
        return {"chance": chance.tape, "moves": moves}

    def run(
        self,
        chance: list[Json],
        moves: list[Json],
        viewer: str,
        expect: list[str] | None,
        read: list[int] | None,
        edit: Json | None = None,
    ) -> Json:
        me, first = int(viewer), edit["step"] if edit else 0
        steps: list[Json] = []
        others: list[int] = []
        seen = None
        with suppress(Lost):
            table = self.framework.start(Chance(chance))
            for step in range(len(moves) + 1):
                if edit and step == first and not self._edit(table, me, edit["seed"]):
                    break
                seat = table.turn()
                if step >= first:
                    know = sha256(text([seat, seen, self._know(table, me)]).encode()).hexdigest()
                    if expect and know != expect[step]:
                        break
                    sent = table.sent(me) if read is None or step in read else None
                    hidden, phase = self._hidden(table, me), self._phase(table, me)
                    steps.append({"know": know, "hidden": hidden, "phase": phase, "sent": sent})
                others = []
                if step == len(moves) or str(seat) != moves[step]["seat"]:
                    break
                move, legal = moves[step]["move"], table.legal()
                is_unseen = seat != me and self._is_secret(table, move)
                others, seen = (legal, None) if is_unseen else ([], move)
                if move not in legal:
                    break
                table.apply(move)
        return {"steps": steps, "legal": others}

    def _edit(self, table: Table, viewer: int, seed: int) -> bool:
        twin = self.declared.twin if self.declared else None
        return twin is not None and twin(table.state, viewer, Random(seed))

    def _is_secret(self, table: Table, move: int) -> bool:
        """With no declaration any move may be: only the view says what is seen of it."""
        if not self.declared:
            return True
        return self.declared.secret is not None and self.declared.secret(table.state, move)

    def _know(self, table: Table, viewer: int) -> Any:
        if not self.declared:
            return table.public(), table.view(viewer)
        know = self.declared.know
        if isinstance(know, list):
            return table.public(), [select(table.state, path, viewer) for path in know]
        return table.public(), know(table.state, viewer)

    def _hidden(self, table: Table, viewer: int) -> dict[str, str]:
        if not self.declared:
            zones = {"state": table.whole()}
        elif isinstance(self.declared.hidden, list):
            zones = {path: select(table.state, path, viewer) for path in self.declared.hidden}
        else:
            zones = self.declared.hidden(table.state, viewer)
        return {zone: text(held) for zone, held in zones.items() if not is_empty(held)}

    def _phase(self, table: Table, viewer: int) -> str:
        phase = self.declared.phase if self.declared else None
        if isinstance(phase, str):
            return ", ".join(map(str, select(table.state, phase, viewer)))
        return str(phase(table.state, viewer)) if phase else table.phase(viewer)
