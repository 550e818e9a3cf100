"""Answers the protocol's requests, for any framework."""

from contextlib import suppress
from hashlib import sha256
from random import Random
from typing import Any

from .chance import Chance, TapeMismatch
from .declaration import Declaration, is_empty, select, to_json
from .framework import Framework, Match

Json = dict[str, Any]


class Adapter:
    """Each public method answers the request of the same name."""

    def __init__(self, framework: Framework, declared: Declaration | None) -> None:
        self.framework = framework
        self.declared = declared

    def hello(self, protocol: int) -> Json:
        framework = self.framework
        declared = self.declared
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
        match = self.framework.start(chance)
        choose = self.declared.choose if self.declared else None
        moves: list[Json] = []
        while (seat := match.turn()) is not None and len(moves) < most:
            legal = match.legal()
            move = choose(match.state, legal, random) if choose else random.choice(legal)
            alternatives = legal if self._is_secret(match, move) else []
            moves.append(
                {"seat": str(seat), "move": move, "name": match.name(move), "legal": alternatives}
            )
            match.apply(move)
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
        me = int(viewer)
        first = edit["step"] if edit else 0
        steps: list[Json] = []
        alternatives: list[int] = []
        seen = None
        with suppress(TapeMismatch):
            match = self.framework.start(Chance(chance))
            for step in range(len(moves) + 1):
                if edit and step == first and not self._edit(match, me, edit["seed"]):
                    break
                seat = match.turn()
                if step >= first:
                    know = sha256(to_json([seat, seen, self._know(match, me)]).encode()).hexdigest()
                    if expect and know != expect[step]:
                        break
                    sent = match.sent(me) if read is None or step in read else None
                    hidden, phase = self._hidden(match, me), self._phase(match, me)
                    steps.append({"know": know, "hidden": hidden, "phase": phase, "sent": sent})
                alternatives = []
                if step == len(moves) or str(seat) != moves[step]["seat"]:
                    break
                move = moves[step]["move"]
                legal = match.legal()
                is_unseen = seat != me and self._is_secret(match, move)
                alternatives = legal if is_unseen else []
                seen = None if is_unseen else move
                if move not in legal:
                    break
                match.apply(move)
        return {"steps": steps, "legal": alternatives}

    def _edit(self, match: Match, viewer: int, seed: int) -> bool:
        twin = self.declared.twin if self.declared else None
        return twin is not None and twin(match.state, viewer, Random(seed))

    def _is_secret(self, match: Match, move: int) -> bool:
        """With no declaration, any move may be secret, and only the view says what is seen of it."""
        if not self.declared:
            return True
        return self.declared.secret is not None and self.declared.secret(match.state, move)

    def _know(self, match: Match, viewer: int) -> Any:
        if not self.declared:
            return match.public(), match.view(viewer)
        know = self.declared.know
        if isinstance(know, list):
            return match.public(), [select(match.state, path, viewer) for path in know]
        return match.public(), know(match.state, viewer)

    def _hidden(self, match: Match, viewer: int) -> dict[str, str]:
        if not self.declared:
            zones = {"state": match.whole()}
        elif isinstance(self.declared.hidden, list):
            zones = {path: select(match.state, path, viewer) for path in self.declared.hidden}
        else:
            zones = self.declared.hidden(match.state, viewer)
        return {
            zone: to_json(contents) for zone, contents in zones.items() if not is_empty(contents)
        }

    def _phase(self, match: Match, viewer: int) -> str:
        phase = self.declared.phase if self.declared else None
        if isinstance(phase, str):
            return ", ".join(map(str, select(match.state, phase, viewer)))
        return str(phase(match.state, viewer)) if phase else match.phase(viewer)
