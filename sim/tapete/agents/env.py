"""tapete.env, which loads PettingZoo only when it is called."""

import importlib.util
from collections.abc import Mapping
from typing import TYPE_CHECKING

from tapete.games import find_rules
from tapete.inputs import InputError, one_of
from tapete.limits import read_stop_after

if TYPE_CHECKING:
    from tapete.agents.aec import CardGameEnv


def env(
    game: str,
    rules: Mapping[str, object] | None = None,
    *,
    preset: str | None = None,
    stop_after: int | None = None,
    render_mode: str | None = None,
) -> "CardGameEnv":
    """A PettingZoo AEC environment with action masks. An episode is a match, or its first `stop_after` deals."""
    found, options = find_rules(game, rules, preset)
    mode = None if render_mode is None else one_of(render_mode, ("ansi", "human"), "render mode")
    if not importlib.util.find_spec("pettingzoo"):
        raise InputError('tapete.env needs PettingZoo: pip install "tapete[agents]"')
    from tapete.agents.aec import CardGameEnv

    return CardGameEnv(found, options, read_stop_after(stop_after), mode)
