import math
import os
import subprocess

import torch
from conftest import cli, python_in
from datasets import load_dataset
from transformers import AutoModelForCausalLM

from textquests.server import command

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
    cli("run", "--agent", "explorer", "--games", "uncharted-1-0,uncharted-1-1")
    export("explorer", "--wins-only", "--window", "1", "--out", "explorer.jsonl")
    [code] = [block for block in python_in("recipes/training-data.md") if "SFTTrainer" in block]
    assert MODEL in code
    names = {}
    exec(code, names)  # noqa: S102
    trainer = names["trainer"]
    assert trainer.state.global_step == 4
    tokens = torch.tensor([trainer.train_dataset[0]["input_ids"]])
    with torch.no_grad():
        before, after = (
            model.eval()(tokens, labels=tokens).loss.item()
            for model in (AutoModelForCausalLM.from_pretrained(MODEL, dtype="float32"), trainer.model)
        )
    print(f"The loss on one conversation went from {before:.2f} to {after:.2f}.")
    assert after < before
