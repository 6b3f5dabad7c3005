import json
import math
import os
import subprocess
import sys

import torch
from conftest import ROOT, cli, python_in
from datasets import load_dataset
from transformers import AutoModelForCausalLM, AutoTokenizer

from textquests import Rollout
from textquests.server import command
from textquests.trl import _Sample, _tokens

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def export(run, *flags):
    subprocess.run([*command(), "export", run, "--format", "chat", *flags], check=True)


def test_datasets_loads_a_large_export_of_mixed_games():
    games = ",".join(["saltmarsh", "sync-01-0", *(f"uncharted-{1 + n % 4}-{n}" for n in range(20))])
    cli("run", "--agent", "walkthrough", "--games", games)
    export("walkthrough", "--window", "2", "--out", "mixed.jsonl")
    with open("mixed.jsonl") as lines:
        count = sum(1 for _ in lines)
    # The loader takes its types from the first chunk.
    chunk = 100_000
    assert os.path.getsize("mixed.jsonl") > 5 * chunk
    data = load_dataset("json", data_files="mixed.jsonl", split="train", chunksize=chunk, cache_dir="cache")
    assert len(data) == count
    assert math.isclose(sum(sum(rewards) for rewards in data["rewards"]), 22)


def test_trl_trains_on_an_unedited_export(monkeypatch):
    monkeypatch.setenv("HF_DATASETS_CACHE", "cache")
    cli("run", "--agent", "explorer", "--games", "uncharted-0-0..2", "--format", "text")
    export("explorer", "--wins-only", "--out", "explorer.jsonl")
    subprocess.run(
        [sys.executable, ROOT / "examples" / "tune_on_explorer.py", "explorer.jsonl", "tuned"], check=True
    )
    with open("explorer.jsonl") as lines:
        messages = json.loads(next(lines))["messages"]
    tokens = torch.tensor(
        [AutoTokenizer.from_pretrained("tuned").apply_chat_template(messages, return_dict=False)]
    )
    with torch.no_grad():
        before, after = (
            model.eval()(tokens, labels=tokens).loss.item()
            for model in (
                AutoModelForCausalLM.from_pretrained(name, dtype="float32") for name in (MODEL, "tuned")
            )
        )
    print(f"The loss on one conversation went from {before:.2f} to {after:.2f}.")
    assert after < before
    subprocess.run(
        [sys.executable, ROOT / "scripts" / "real" / "to_gguf.py", "tuned", "tuned.gguf"], check=True
    )


def test_grpo_takes_real_steps_with_the_adapter():
    [code] = [block for block in python_in("recipes/reinforcement-learning.md") if "GRPOTrainer" in block]
    assert MODEL in code
    names = {}
    exec(code, names)  # noqa: S102
    trainer = names["trainer"]
    logged = [row for row in trainer.state.log_history if "reward" in row]
    print(logged)
    assert len(logged) == trainer.state.global_step == 2
    assert all(row["completions/mean_length"] > 0 and math.isfinite(row["loss"]) for row in logged)


def test_grpo_learns_only_from_tokens_that_the_model_wrote():
    def sample(prompt_ids, ids):
        return _Sample("", "stop", prompt_ids, ids, [-1.0] * len(ids))

    whole = Rollout([], [sample([1, 2], [3]), sample([1, 2, 3, 4], [5, 6])])
    assert _tokens(whole) == {
        "prompt_ids": [1, 2],
        "completion_ids": [3, 4, 5, 6],
        "env_mask": [1, 0, 1, 1],
        "logprobs": [-1.0, 0.0, -1.0, -1.0],
    }
    rewritten = Rollout([], [sample([1, 2], [3]), sample([1, 2, 9, 4], [5])])
    assert {tuple(_tokens(rewritten)["completion_ids"]) for _ in range(50)} == {(3,), (5,)}
