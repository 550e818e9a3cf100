"""OpenSpiel's and RLCard's games, at the versions in requirements.txt.

LEAK_SCAN names the scanner. With FULL=1 each scan has its default size, and its figures are printed.
"""

import json
import os
import random
import subprocess
import tempfile
import unittest
from pathlib import Path

import pyspiel
import rlcard

OUT = tempfile.TemporaryDirectory()
unittest.addModuleCleanup(OUT.cleanup)
FULL = os.environ.get("FULL") == "1"

# Each game, the matches of its short scan, and the fields in which it leaks.
GAMES = [
    ("open-spiel", "kuhn_poker", 20, []),
    ("open-spiel", "leduc_poker", 10, []),
    ("open-spiel", "liars_dice", 10, []),
    ("open-spiel", "python_block_dominoes", 4, []),
    ("open-spiel", "python_team_dominoes", 4, []),
    ("open-spiel", "euchre", 14, []),
    ("open-spiel", "hearts", 2, ["received_cards"]),
    ("open-spiel", "gin_rummy", 4, ["deadwood", "hands"]),
    ("rlcard", "limit-holdem", 6, []),
    ("rlcard", "no-limit-holdem", 6, []),
    ("rlcard", "leduc-holdem", 6, []),
    ("rlcard", "uno", 2, ["legal_actions"]),
    ("rlcard", "gin-rummy", 2, ["legal_actions", "obs", "raw_legal_actions", "raw_obs"]),
    ("rlcard", "mahjong", 6, ["legal_actions", "obs", "raw_legal_actions", "raw_obs"]),
]


def leak_scan(*arguments, **environment):
    command = [os.environ["LEAK_SCAN"], *arguments]
    environment = os.environ | environment
    return subprocess.run(
        command, cwd=OUT.name, env=environment, text=True, capture_output=True, check=False
    )


def scan(*arguments):
    done = leak_scan(*arguments, "--json")
    assert done.stdout, done.stderr
    return json.loads(done.stdout) | {"status": done.returncode}


class Scans(unittest.TestCase):
    def test_each_game_has_just_its_known_leaks_and_every_plant_is_caught(self):
        for framework, game, matches, fields in GAMES:
            with self.subTest(game):
                arguments = [framework, game] + ([] if FULL else ["--matches", str(matches)])
                report = scan(*arguments)
                places = [place for finding in report["findings"] for place in finding["places"]]
                self.assertEqual(sorted({place["path"].split(".")[1] for place in places}), fields)
                self.assertEqual(report["status"], 1 if fields else 0)
                # A short scan finds a leak without the twins that `clean` would need.
                self.assertEqual([gap for gap in report["gaps"] if "too little" not in gap], [])
                self.assertLessEqual(
                    {place["phase"] for place in places}, {"off turn", "layoff", "Pass"}
                )
                for finding in report["findings"]:
                    self.assertEqual(
                        scan("replay", finding["file"])["path"], finding["sight"]["path"]
                    )
                self.assertTrue(scan(*arguments, "--self-test")["passed"])
                if FULL:
                    figures = "{covered:.0%} | {covered_late:.0%} | {seconds:.0f} s".format(
                        **report
                    )
                    print(f"| `{framework} {game}` | {report['verdict']} | {figures} |")

    def test_a_game_with_no_declaration_is_at_best_consistent(self):
        report = scan("open-spiel", "goofspiel(imp_info=True,num_cards=4)", "--matches", "20")
        self.assertEqual((report["verdict"], report["status"]), ("consistent", 2))

    def test_a_draft_is_clean_once_it_is_finished(self):
        for game in [("open-spiel", "kuhn_poker"), ("rlcard", "limit-holdem")]:
            draft = leak_scan("draft", *game).stdout
            for text, verdict in [
                (draft, "consistent"),
                (draft.replace("draft = True", ""), "clean"),
            ]:
                Path(OUT.name, "drafted.py").write_text(text)
                report = scan(*game, "--declare", "drafted.py", "--matches", "20")
                self.assertEqual(report["verdict"], verdict, game)

    def test_the_example_adapter_is_audited_and_a_finding_of_format_1_replays(self):
        crate = Path(__file__).resolve().parents[2]
        adapter = ["--", "python3", str(crate / "examples/adapter.py")]
        done = leak_scan("run", *adapter)
        self.assertIn("LEAK view.total: tells 0, 1 about die", done.stdout)
        finding = str(crate / "tests/fixtures/finding-1.json")
        self.assertEqual(leak_scan("replay", finding, *adapter).returncode, 1)
        self.assertIn("add `-- COMMAND`", leak_scan("replay", finding).stderr)

    def test_what_is_missing_is_named(self):
        Path(OUT.name, "empty").mkdir()
        Path(OUT.name, "empty/rlcard.py").write_text("raise ImportError")
        Path(OUT.name, "typo.py").write_text("know = []\nhiden = []")
        for arguments, environment, error in [
            (["open-spiel", "kuhn_pokr"], {}, "try kuhn_poker"),
            (["rlcard", "uno"], {"PYTHONPATH": "empty"}, "python3 -m pip install rlcard"),
            (["rlcard", "uno"], {"PATH": ""}, "`python3` is not on PATH"),
            (["rlcard", "uno", "--declare", "typo.py"], {}, "has `hiden`"),
        ]:
            done = leak_scan(*arguments, **environment)
            self.assertEqual((done.returncode, done.stdout), (2, ""))
            self.assertIn(error, done.stderr)


def spiel_until(name, is_reached, choose):
    """Plays seeded matches until one reaches the state that is wanted."""
    for seed in range(200):
        rng = random.Random(seed)
        state = pyspiel.load_game(name).new_initial_state()
        while not state.is_terminal():
            if not state.is_chance_node() and is_reached(state):
                return state
            legal = state.legal_actions()
            state.apply_action(
                rng.choice(legal) if state.is_chance_node() else choose(state, legal)
            )
    raise AssertionError(f"no match of {name} got there")


def off_turn(name):
    """A new game, the seat on turn, and what another seat is sent."""
    env = rlcard.make(name, {"seed": 1})
    _, seat = env.reset()
    return env, seat, env.get_state((seat + 1) % env.num_players)


class DirectCalls(unittest.TestCase):
    """Each of those leaks, with no scanner."""

    def test_gin_rummy_shows_the_knocker_the_defenders_cards(self):
        def choose(state, legal):
            seat = state.current_player()
            return min(
                legal, key=lambda move: (move != 55, move == 52, state.child(move).deadwood()[seat])
            )

        state = spiel_until(
            "gin_rummy", lambda state: state.current_phase().name == "LAYOFF", choose
        )
        knocker = list(state.knocked()).index(True)
        shown = json.loads(state.to_observation_struct(knocker).to_json())
        self.assertEqual(shown["hands"][1 - knocker], state.to_dict()["hands"][1 - knocker])

    def test_hearts_shows_the_cards_passed_to_a_seat_that_has_yet_to_pass(self):
        def is_passing_after_left(state):
            table = state.to_dict()
            return (table["phase"], table["pass_direction"], state.current_player()) == (
                "Pass",
                "Left",
                1,
            )

        state = spiel_until("hearts", is_passing_after_left, lambda _, legal: legal[0])
        shown, table = json.loads(state.to_observation_struct(1).to_json()), state.to_dict()
        self.assertEqual(
            (shown["received_cards"][1], table["passed_cards"][1]), (table["passed_cards"][0], [])
        )

    def test_gin_rummy_sends_the_whole_hand_on_turn(self):
        env, seat, sent = off_turn("gin-rummy")
        hand = env._utils.encode_cards(env.game.round.players[seat].hand)
        self.assertEqual(sent["obs"][0].tolist(), hand.tolist())

    def test_uno_and_mahjong_send_the_legal_actions_of_the_seat_on_turn(self):
        for name in ["uno", "mahjong"]:
            env, seat, sent = off_turn(name)
            self.assertEqual(
                list(sent["legal_actions"]), list(env.get_state(seat)["legal_actions"])
            )

    def test_mahjong_sends_the_hand_of_a_seat_that_may_claim(self):
        env, _, _ = off_turn("mahjong")
        while not env.game.round.valid_act:
            env.step(next(iter(env.get_state(env.get_player_id())["legal_actions"])))
        seat = env.get_player_id()
        self.assertIs(
            env.get_state((seat + 1) % 4)["raw_obs"]["current_hand"], env.game.players[seat].hand
        )
