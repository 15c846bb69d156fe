"""What the generic tests need to try any game: its option values, its referee, and quick ways to play it."""

import importlib
import random

from tapete import InputError
from tapete.batch.experiment import read_experiment
from tapete.batch.frames import frame
from tapete.engine import loop
from tapete.engine.contract import Deck
from tapete.engine.match import Match
from tapete.engine.play import play
from tapete.engine.records import new
from tapete.engine.rng import deal_key, shuffle
from tapete.engine.settings import spelled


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


def values_of(game, settings, name):
    """Every value of a bool or choice; for a number, those that the game's cases list, or else its whole range."""
    values = cases_of(game).VALUES.get(name) or settings.values(name)
    assert values, f"list some values of {name} in {game.id}'s cases.py"
    return [spelled(value) for value in values]


def single_changes(game):
    """For each value of each option that is not its default: the rules without it, and with it."""
    for name in game.options.model_fields:
        base = cases_of(game).NEEDS.get(name, {})
        for value in values_of(game, game.options, name):
            if game.read_rules(base | {name: value}) != game.read_rules(base):
                yield base, base | {name: value}


def random_mixes(game, n):
    rng, mixes = random.Random(game.id), []
    values = {name: values_of(game, game.options, name) for name in game.options.model_fields}
    while len(mixes) < n:
        rules = {name: rng.choice(options) for name, options in values.items() if rng.random() < 0.6}
        try:
            game.read_rules(rules)
        except InputError:
            continue
        mixes.append(rules)
    return mixes


def rule_sets(game, mixes):
    return [{}, *game.presets.values(), *(rules for _, rules in single_changes(game)), *random_mixes(game, mixes)]


def logs(game, n, table="moves", **experiment):
    """One table of a run, with no folder."""
    setup = read_experiment(game.id, **experiment).setup
    level = {"matches": loop.MATCHES, "deals": loop.DEALS, "moves": loop.MOVES}[table]
    return frame(game, setup, play(game, setup, range(n), level), table)


def positions(game, rules, strategy, number, deals=2):
    """The same Match at each of its turns."""
    options = game.read_rules(rules)
    return Match(game, options, 11, number, deals).played_by(game.read_seats(strategy, options))
