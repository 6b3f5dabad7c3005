"""For TRL: `GRPOTrainer(model, args=GRPOConfig(...), **grpo_inputs(games))`."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from datasets import Dataset

from .chat import ChatEnv, Reply, Rollout, Turn
from .client import Data


@dataclass(frozen=True)
class _Sample(Reply):
    prompt_ids: list[int] = field(default_factory=list)
    ids: list[int] = field(default_factory=list)
    logprobs: list[float] | None = None


def grpo_inputs(games: Sequence[str], **options: Any) -> Data:
    """GRPOTrainer's `train_dataset`, `rollout_func` and `reward_funcs`. `options` are those of ChatEnv."""
    env = ChatEnv(**options)

    def rollout_func(prompts: list[str], trainer: Any) -> Data:
        # The trainer repeats each game's name once for each generation.
        played = env.rollouts(lambda turns: _generate(trainer, turns), prompts)
        rows = [{**_tokens(rollout), "episode_reward": rollout.reward} for rollout in played]
        columns = {name: [row[name] for row in rows] for name in rows[0]}
        return {**columns, "logprobs": columns["logprobs"] if trainer.use_vllm else None}

    def game_reward(episode_reward: list[float], **_: Any) -> list[float]:
        return episode_reward

    dataset = Dataset.from_dict({"prompt": list(games)})
    return {"train_dataset": dataset, "rollout_func": rollout_func, "reward_funcs": game_reward}


def _generate(trainer: Any, turns: list[Turn]) -> list[_Sample]:
    tokenizer = trainer.processing_class
    prompts = [
        tokenizer.apply_chat_template(
            turn.messages,
            tools=turn.request.get("tools"),
            add_generation_prompt=True,
            return_dict=False,
            **trainer.chat_template_kwargs,
        )
        for turn in turns
    ]
    # TRL has no public way to sample from whichever backend it uses.
    completions, logprobs, _ = trainer._generate_single_turn(prompts, None, {}, 1)
    return [
        _Sample(
            tokenizer.decode(ids, skip_special_tokens=True),
            "stop"
            if ids[-1] == tokenizer.eos_token_id or len(ids) < trainer.args.max_completion_length
            else "length",
            prompts[index],
            ids,
            logprobs and logprobs[index],
        )
        for index, ids in enumerate(completions)
    ]


def _tokens(rollout: Rollout) -> Data:
    """One sequence to learn from, with exactly the tokens that the model saw and wrote.

    A later prompt leaves out unusable replies and hidden thoughts, so an episode may not be one sequence. Then it is
    cut wherever a prompt does not extend the one before, and the piece is that of a reply drawn at random.
    """
    pieces: list[Data] = []
    seen: list[int] = []
    for sample in (reply for reply in rollout.replies if isinstance(reply, _Sample)):
        if not seen or sample.prompt_ids[: len(seen)] != seen:
            seen = sample.prompt_ids
            piece: Data = {"prompt_ids": seen, "completion_ids": [], "env_mask": [], "logprobs": []}
        given = sample.prompt_ids[len(seen) :]
        piece["completion_ids"] += given + sample.ids
        piece["env_mask"] += [0] * len(given) + [1] * len(sample.ids)
        piece["logprobs"] += [0.0] * len(given) + (sample.logprobs or [])
        seen = sample.prompt_ids + sample.ids
        pieces.append(piece)
    return random.choice(pieces)
