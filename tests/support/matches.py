"""What the generic tests need to try any game: its option values, its referee, and quick ways to play it."""

import importlib

from tapete.conformance import Trial
from tapete.engine import loop
from tapete.engine.contract import Deck
from tapete.engine.rng import deal_key, shuffle
from tapete.jit.records import new


def cases_of(game):
    """tests/games/<game>/cases.py. See Hearts' for what it declares."""
    return importlib.import_module(f"tests.games.{game.folder.name}.cases")


def referee_of(game, rules):
    return importlib.import_module(f"tests.games.{game.folder.name}.referee").Referee(game.read_rules(rules).plain())


def shuffler(match, deal):
    """For a referee that must shuffle in mid-deal: the deal's stream of chance, from where the deck's shuffle ended."""
    deck = new(Deck)
    deck.n = len(match.decks[deal])
    loop.shuffle_deck(deck, deal_key(match.seed, match.number, deal))
    return lambda cards: shuffle(cards, len(cards), deck.chance)


def trial_of(game):
    cases = cases_of(game)
    all_open = getattr(cases, "NOTHING_HIDDEN", False)
    return Trial(game, cases.VALUES, cases.NEEDS, cases.cards_in, getattr(cases, "nothing_hidden", lambda _: all_open))


def rule_sets(game, mixes):
    return trial_of(game).rule_sets(mixes)
