"""What the generic tests need to try any game: its option values, its referee, and quick ways to play it."""

import importlib

from tapete.conformance.trial import Trial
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


def spelling(move):
    """Cards go in any order, unless the move starts with a word."""
    return move.split() if move[0].islower() else sorted(move.split())


def catch_up(referee, match):
    """Deal for the referee. A deal may be over before anybody moves."""
    while referee.deal_over and not referee.over and len(referee.deal_scores) < len(match.decks):
        deal = len(referee.deal_scores)
        deck = list(map(match.game.text.PACK.name, match.decks[deal]))
        assert sorted(deck) == sorted(referee.pack())
        referee.shuffle = shuffler(match, deal)
        referee.deal(deck)


def hidden_by_the_referee():
    """`Trial.hidden_from`, from a referee that follows each match as far as it is asked about."""
    followed = referee = done = None

    def hidden_from(match, moves, seat):
        nonlocal followed, referee, done
        if match is not followed:
            followed, referee, done = match, referee_of(match.game, match.options.plain()), 0
            catch_up(referee, match)
        for text in map(match.game.text.move_text, moves[done:]):
            referee.play(next(each for each in referee.legal() if spelling(each) == spelling(text)))
        done = len(moves)
        return referee.hidden_from(seat)

    return hidden_from


def trial_of(game):
    cases = vars(cases_of(game))
    given = {name: cases[name] for name in ("nothing_hidden", "moves_in_secret", "asks_in_secret") if name in cases}
    hidden = {"hidden_from": hidden_by_the_referee(), "swap_every": 20}
    return Trial(game, cases["VALUES"], cases["NEEDS"], cases["cards_in"], **given, **hidden)


def rule_sets(game, mixes):
    return trial_of(game).rule_sets(mixes)
