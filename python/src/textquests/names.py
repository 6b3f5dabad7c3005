"""Python spells a name max_steps, and the server maxSteps."""

import re
from collections.abc import Mapping
from typing import Any


def camel(name: str) -> str:
    return re.sub(r"_(.)", lambda match: match[1].upper(), name)


def snake(name: str) -> str:
    return re.sub(r"[A-Z]", lambda match: f"_{match[0].lower()}", name)


def fields(options: Mapping[str, Any]) -> dict[str, Any]:
    """Keyword arguments as a message's fields. OpenEnv's own field keeps its spelling."""
    return {
        name if name == "episode_id" else camel(name): value
        for name, value in options.items()
        if value is not None
    }
