"""Compiling a plugin takes many seconds, so one copy serves many tests, with its faults switched on by a field."""

import tapete
from tapete import plugins
from tapete.engine import play
from tapete.engine.game import Game


def loaded_once(file):
    """Its module, and a function that declares again all that it did."""
    module, declared = tapete.load_plugin(file), dict(plugins._declared)
    return module, lambda: plugins._declared.update(declared)


def switch_on(fault, monkeypatch):
    blank_state = Game.blank_state

    def with_fault(game, options):
        state = blank_state(game, options)
        state.fault = fault
        return state

    monkeypatch.setattr(Game, "blank_state", with_fault)
    play._require_an_end.cache_clear()
