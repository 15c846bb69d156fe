"""Outside agents. A match is first played a move at a time, with the agent deciding; the loop repeats its moves."""

import functools
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from tapete.engine.usercode import strategies


@dataclass(frozen=True)
class Agent:
    token: str  # new each time that it is seated, so that nothing which it played is stored for reuse
    decide: Callable[[Any], int] = field(compare=False)  # from a History


@dataclass(frozen=True)
class AgentDeclaration:
    about: str
    decide: Callable[[Any], int]


class _Script:
    def __init__(self) -> None:
        self.moves: deque[int] = deque()

    def __call__(self, *_: Any) -> int:
        return self.moves.popleft()


@functools.cache
def _script(signature: Any, thread: int) -> tuple[_Script, int]:
    script = _Script()
    return script, strategies.address_of_python(script, signature)


def scripted(moves: Sequence[int], signature: Any, thread: int) -> int:
    """The address of a strategy that makes these moves in turn, whichever seat asks."""
    script, address = _script(signature, thread)
    script.moves = deque(moves)
    return address
