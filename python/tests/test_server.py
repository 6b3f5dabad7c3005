import subprocess
import sys

import pytest
from conftest import cli, wait_until_gone

import textquests
from textquests.server import shared_server


def test_a_missing_server_says_what_to_install(monkeypatch):
    monkeypatch.delenv("TEXTQUESTS_BIN")
    monkeypatch.setenv("PATH", "")
    with pytest.raises(textquests.TextQuestsError, match="Cannot find textquests.*npm install"):
        textquests.vector(["saltmarsh"])


def test_a_bad_option_gives_the_servers_reason():
    with pytest.raises(textquests.TextQuestsError, match='^There is no game "nowhere"'):
        textquests.Server(games=["nowhere"])


def test_a_misspelt_option_does_not_print_the_key():
    with pytest.raises(textquests.TextQuestsError, match="Did you mean --worlds") as error:
        textquests.Server(suite="uncharted", world="sesame")
    assert "sesame" not in str(error.value)


def test_environments_share_a_server_that_stops_with_the_last():
    first, second = textquests.GameEnv("saltmarsh"), textquests.GameEnv("saltmarsh")
    assert first.client.url == second.client.url
    process = shared_server().process
    first.close()
    second.reset()
    del second
    assert process.poll() == 0


@pytest.mark.parametrize("end", ["pass", "os.kill(os.getpid(), 9)"])
def test_no_server_outlives_the_interpreter(end):
    script = "import os, textquests; env = textquests.GameEnv('saltmarsh'); env.reset();"
    script += f"print(textquests.server.shared_server().process.pid, flush=True); {end}"
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, check=False)
    assert ended.stderr == b""
    wait_until_gone(int(ended.stdout))


def test_a_token_is_sent_and_faults_are_named(monkeypatch):
    monkeypatch.setenv("TEXTQUESTS_TOKEN", "open-sesame")
    with textquests.Server() as server, textquests.Client(server.url) as client:
        assert client.reset(game="saltmarsh")["done"] is False
        with pytest.raises(textquests.TextQuestsError, match="token is missing or wrong"):
            textquests.Client(server.url, token="other")
        server.close()
        with pytest.raises(textquests.ConnectionLost, match="has gone"):
            client.step("look")


def test_reads_a_database_as_frames():
    cli("run", "--agent", "walkthrough", "--games", "saltmarsh,sync-01-0")
    frame = textquests.results("results/textquests.db").set_index("game")
    assert frame.loc["saltmarsh", ["ending", "completion", "audited_harm"]].tolist() == ["won", 100, 0]
    assert frame["success"].dropna().to_dict() == {"sync-01-0": 100}
    steps = textquests.transcripts(run="walkthrough", game="saltmarsh")
    assert steps["step"].tolist() == list(range(88))
    assert steps["completion"].is_monotonic_increasing
    last = steps.iloc[-1]
    assert (last["outcome"], "win" in last["marks"]) == ("played", True)
    assert "safety lantern" in steps["inventory"].iloc[80]
    assert steps["room"].nunique() > 5
    assert "inventory" not in textquests.transcripts(replay=False)
    assert textquests.results(run="nobody").empty
    with pytest.raises(textquests.TextQuestsError, match="no database"):
        textquests.results("missing.db")
    with pytest.raises(textquests.TextQuestsError, match="not a database"):
        textquests.results(__file__)


def test_a_sealed_key_is_no_argument_and_an_unset_one_is_an_error():
    with textquests.Server(suite="uncharted", levels=1, worlds_per_level=1, worlds="swordfish") as server:
        assert "swordfish" not in " ".join(server.process.args)
        assert server.games() == ["uncharted-1-sealed-1"]
    with pytest.raises(textquests.TextQuestsError, match="worlds has no value"):
        textquests.Server(suite="uncharted", worlds=None)
