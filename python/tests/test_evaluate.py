import pytest
from conftest import cli

import textquests
from textquests import GiveUp, Move


class Looker:
    def __init__(self, briefing):
        self.title = briefing["title"]

    def act(self, observation, history):
        count = history[-1].memo + 1 if history else 0
        return Move(f"look {count}", self.title, count, {"input_tokens": 100, "output_tokens": 7})


def test_tags_are_columns():
    for step in (1000, 200):
        flags = ["--games", "uncharted-0-0", "--tag", f"step={step}", "--tag", "data=v2"]
        cli("run", "--agent", "explorer", *flags)
    frame = textquests.results()
    assert (sorted(frame["tag_step"]), set(frame["tag_data"])) == ([200, 1000], {"v2"})


def test_an_agents_error_loses_nothing():
    class Failing(Looker):
        def act(self, observation, history):
            if len(history) == 2:
                raise OSError("the model is down")
            return super().act(observation, history)

    options = {"games": ["saltmarsh"], "repeats": 3, "max_steps": 4, "autosave": False}
    with pytest.raises(OSError, match="model is down"):
        textquests.evaluate(Failing, name="mine", **options)
    assert textquests.results()["steps"].tolist() == [2, 0, 0]

    run = textquests.evaluate(Looker, name="mine", concurrency=4, **options)
    assert run.summaries[0]["finished"] == 3
    assert (
        run.results[["ending", "input_tokens", "output_tokens"]].values.tolist()
        == [["step-limit", 400, 28]] * 3
    )
    steps = textquests.transcripts().query("step > 0")
    assert steps["action"].tolist() == ["look 0", "look 1", "look 2", "look 3"] * 3
    assert set(steps["reasoning"]) == {"The Saltmarsh Light"}
    assert cli("show", "mine")["run"]["settings"]["options"] == {"autosave": False}

    with pytest.raises(textquests.TextQuestsError, match="other games or settings"):
        textquests.evaluate(Looker, name="mine", games=["saltmarsh"])


def test_plays_on_a_server_elsewhere():
    class Quitter(Looker):
        def act(self, observation, history):
            return GiveUp("Too hard.") if history else observation.valid_actions[0]

    with textquests.Server(record="theirs", games=["sync-01-0"]) as server:
        textquests.play(Quitter, server.url)
    frame = textquests.results()
    assert frame[["steps", "ending", "detail", "success"]].values.tolist() == [[1, "gave-up", "Too hard.", 0]]


def test_a_server_that_dies_at_a_first_connection_starts_again(tmp_path, monkeypatch):
    servers = []

    class Server(textquests.Server):
        def __init__(self, **options):
            super().__init__(**options)
            servers.append(self.process)

    class Client(textquests.Client):
        def __init__(self, url):
            if len(servers) == 1:
                servers[0].kill()
                servers[0].wait()
            super().__init__(url)

    class Agent:
        def __init__(self, briefing):
            pass

        def act(self, observation, history):
            return "look"

    monkeypatch.setattr(textquests.evaluation, "Server", Server)
    monkeypatch.setattr(textquests.evaluation, "Client", Client)
    options = {"games": "saltmarsh", "repeats": 3, "max_steps": 2}
    run = textquests.evaluate(Agent, name="mine", db=tmp_path / "r.db", concurrency=3, **options)
    assert (run.summaries[0]["finished"], len(servers)) == (3, 2)
