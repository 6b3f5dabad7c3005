"""The space of any text, and how Gymnasium's worker processes pass it to their parent."""

import ctypes
import multiprocessing
import string
from collections.abc import Iterator, Sequence
from typing import Any

import gymnasium
from gymnasium.vector.utils import create_shared_memory, read_from_shared_memory, write_to_shared_memory

MAX_BYTES = 2**19
"""A turn prints up to 100,000 characters."""


class AnyText(gymnasium.spaces.Text):
    """Any string. Its samples are short and printable."""

    def __init__(self) -> None:
        super().__init__(max_length=40, charset=string.ascii_lowercase + " ")

    def contains(self, x: Any) -> bool:
        return isinstance(x, str)


class SharedTexts:
    """Gymnasium reads shared memory once, and then copies the result at each step. So this reads when it is copied."""

    def __init__(self, buffers: Sequence[Any]) -> None:
        self._buffers = buffers

    def __len__(self) -> int:
        return len(self._buffers)

    def __getitem__(self, index: int) -> str:
        return str(self._buffers[index].value.decode())

    def __iter__(self) -> Iterator[str]:
        return (self[index] for index in range(len(self)))

    def __deepcopy__(self, _memo: object) -> tuple[str, ...]:
        return tuple(self)


@create_shared_memory.register
def _create(_space: AnyText, n: int = 1, ctx: Any = multiprocessing) -> Any:
    return [ctx.RawArray(ctypes.c_char, MAX_BYTES) for _ in range(n)]


@read_from_shared_memory.register
def _read(_space: AnyText, shared_memory: Sequence[Any], n: int = 1) -> Any:
    return SharedTexts(shared_memory)


@write_to_shared_memory.register
def _write(_space: AnyText, index: int, value: str, shared_memory: Sequence[Any]) -> None:
    shared_memory[index].value = value.encode()
