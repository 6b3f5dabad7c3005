import json
import os
import signal
import subprocess
import sys
from pathlib import Path

from conftest import cli, solutions, wait_until_gone

import textquests
from textquests import evaluation


def play(death_at):
    """Plays the public suite by its solutions. It logs each move that it is asked for, as a model's bill would."""
    moves = json.loads(Path("moves.json").read_text())
    servers, asked = [], []

    class Server(textquests.Server):
        def __init__(self, **options):
            super().__init__(**options)
            servers.append(self.process)

    def kill_server():
        servers[-1].kill()
        servers[-1].wait()

    class Client(textquests.Client):
        def send(self, type, data=None, slot=0):
            answer = super().send(type, data, slot)
            if type == "step" and len(asked) == 60:
                kill_server()
                raise textquests.ConnectionLost("The move is stored, but its answer is lost.")
            return answer

    class Agent:
        def __init__(self, briefing):
            pass

        def act(self, observation, history):
            if len(asked) == death_at:
                print(json.dumps([len(asked), [server.pid for server in servers]]), flush=True)
                os.kill(os.getpid(), signal.SIGKILL)
            if len(asked) == 30:
                kill_server()
            asked.append(len(history))
            return moves[(history[0].observation if history else observation).text][len(history)]

    evaluation.Server, evaluation.Client = Server, Client
    textquests.evaluate(Agent, suite="uncharted", name="mine")
    print(json.dumps([len(asked), [server.pid for server in servers]]))


def test_a_run_of_the_uncharted_suite_survives_kills_and_pays_for_no_move_twice():
    with textquests.Server() as server, textquests.Client(server.url) as client:
        found = solutions(server.games("uncharted"))
        moves = {client.reset(game=game)["observation"]["text"]: own for game, own in found.items()}
    Path("moves.json").write_text(json.dumps(moves))

    total = 0
    for death_at, code, starts in [(100, -signal.SIGKILL, 3), (-1, 0, 3)]:
        ended = subprocess.run([sys.executable, __file__, str(death_at)], capture_output=True, check=False)
        assert ended.returncode == code, ended.stderr
        asked, pids = json.loads(ended.stdout)
        assert len(pids) == starts
        wait_until_gone(pids[-1])
        total += asked

    results = textquests.results().set_index("game")
    assert results["ending"].tolist() == ["won"] * 25
    assert results["steps"].to_dict() == {game: len(own) for game, own in found.items()}
    assert total == results["steps"].sum()
    cli("verify", "mine")
    [board] = cli("leaderboard")["boards"]
    [ranking] = board["rankings"]
    assert ranking["kind"].startswith("external")
    assert [(row["player"]["name"], row["results"][0]["rank"]) for row in ranking["rows"]] == [("mine", 1)]


if __name__ == "__main__":
    play(int(sys.argv[1]))
