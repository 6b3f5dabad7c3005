"""Long text games from Python. They are played and scored by `textquests serve`, which this starts."""

import gymnasium

from .chat import AsyncChatEnv, ChatEnv, Reply, Rollout, Turn, training_games
from .client import Client
from .env import GameEnv
from .errors import ConnectionLost, ServerError, TextQuestsError
from .evaluation import Agent, GiveUp, Move, Observation, PastMove, Run, evaluate, play
from .frames import results, transcripts
from .server import Server
from .vector_env import GameVectorEnv, vector

__all__ = [
    "Agent",
    "AsyncChatEnv",
    "ChatEnv",
    "Client",
    "ConnectionLost",
    "GameEnv",
    "GameVectorEnv",
    "GiveUp",
    "Move",
    "Observation",
    "PastMove",
    "Reply",
    "Rollout",
    "Run",
    "Server",
    "ServerError",
    "TextQuestsError",
    "Turn",
    "evaluate",
    "play",
    "results",
    "training_games",
    "transcripts",
    "vector",
]

gymnasium.register(
    "textquests/Game-v0",
    entry_point="textquests.env:GameEnv",
    vector_entry_point="textquests.vector_env:copies",
)
