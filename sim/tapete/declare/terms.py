"""What the tips of a plugin's game can say: terms made from the kinds of its View's fields, and from its moves."""

import itertools
import statistics
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from tapete.engine.fields import Field, declared
from tapete.engine.game import AnyGame
from tapete.engine.match import Match
from tapete.engine.players.labels import read_seats
from tapete.engine.sets import count, members
from tapete.jit import kernel
from tapete.jit.records import word_at
from tapete.tips import terms
from tapete.tips.terms import Move, Role, Situation, Term, Terms, action, noun, order, that, when
from tapete.tips.vocabulary import MOST_TERMS, Vocabulary

_TURNS = 400  # of random play, which shows the values that fields take
_MOST_SLOTS, _MOST_SUITS = 16, 6
_LEFT_OUT = ("seats", "sides", "seat", "to_move", "absent", "cut_short", "hand", "rules")


@kernel
def _situation(view: Any, found: Situation) -> None:
    pass


@kernel
def _move(view: Any, move: int, found: Move) -> None:
    """A move with no cards is told from others of its verb by its slot."""
    found.slot = found.slot * 64 + found.verb if found.card < 0 else -1
    found.verb = found.verb if found.card >= 0 else -1


def vocabulary_of(game: AnyGame) -> Vocabulary:
    options, views, moves = game.read_rules(), list[Any](), dict[tuple[str, int | None, int], str]()
    players = read_seats(game, "random", options)
    played = (match for number in range(_TURNS) for match in Match(game, options, 0, number).played_by(players))
    for match in itertools.islice(played, _TURNS):
        views.append(match.view())
        for move in match.legal():
            verb, cards, slot = match.describe(move)
            moves[verb, None if cards else slot, min(len(cards), 2)] = game.text.move_text(move)
    fields = [each for each in declared(game.view.View) if len(each.steps) == 1 and each.steps[0] not in _LEFT_OUT]
    has_hand = any(each.name == ".hand" and each.kind.name == "set of cards" for each in declared(game.view.View))
    situations = [term for field in fields for term in _situations(game, field, views)]
    if has_hand:
        situations += _own(Situation, "held", _split("you hold {n} cards", [count(view.hand) for view in views]))
    kinds = [*_actions(game, moves), *(term for field in fields for term in _comparisons(game, field))]
    kinds += [*_of_the_pack(game), *(terms.terms_in(terms.SuitedMove) if has_hand and game.text.PACK.suits else ())]
    if any(cards > 1 for *_, cards in moves):
        kinds += _own(Move, "count", order("with as many cards as you can", "with as few cards as you can"))
    return Vocabulary(Situation, Move, _situation, _move, more=[*situations[:MOST_TERMS], *kinds[: MOST_TERMS - 1]])


def _own(record: type, field: str, found: Terms) -> list[Term]:
    return [replace(term, field=field, word=word_at(record, field)) for term in found]


def _in_view(game: AnyGame, field: Field, source: int, found: Terms) -> list[Term]:
    """The field's name fills their {n}, unless a number does."""
    name = field.name[1:]
    place = {"field": f"{name}/{source}", "word": word_at(game.view.View, name), "source": source}
    return [replace(term, number=term.number or name.replace("_", " "), **place) for term in found]  # type: ignore[arg-type]


def _split(clause: str, values: Sequence[int]) -> Terms:
    """At the least value, and at the middle one."""
    cuts = sorted({min(values), statistics.median_low(values)} - {max(values)})
    return when(f"{clause} or fewer", most=cuts) + when(f"{clause} or more", least=[cut + 1 for cut in cuts])


def _situations(game: AnyGame, field: Field, views: Sequence[Any]) -> list[Term]:
    name, kind = field.name[1:].replace("_", " "), field.kind.name
    values = [value for view in views for value in field.values(view)]
    if len(set(values)) < 2 or not all(isinstance(value, int) for value in values) or kind in ("seat", "side"):
        return []
    if kind == "true or false":
        return _in_view(game, field, terms.FLAG, when("{n} is true", 1) + when("{n} is false", 0))
    if kind == "card":
        found = when("there is no {n}", -1) + tuple(replace(t, number="") for t in when("there is a {n}", least=0))
        return _in_view(game, field, terms.IN_VIEW, found) if min(values) < 0 else []
    if kind.startswith("set of"):
        found = _split(f"the number in {name} is {{n}}", list(map(count, values)))
        return _in_view(game, field, terms.HOW_MANY, found)
    if len(set(values)) > 4:
        return _in_view(game, field, terms.IN_VIEW, _split(f"{name} is {{n}}", values))
    spelt = {"suit": game.text.PACK.suits, "rank": game.text.PACK.ranks}.get(kind, ())
    each = (when(f"{name} is {spelt[n] if 0 <= n < len(spelt) else n}", n)[0] for n in sorted(set(values)))
    return _in_view(game, field, terms.IN_VIEW, tuple(each))


def _actions(game: AnyGame, moves: dict[tuple[str, int | None, int], str]) -> Iterator[Term]:
    numbers = {verb.name.lower(): int(verb) for verb in game.rules.Verb}
    for verb in sorted({verb for verb, _, cards in moves if cards}):
        yield from _own(Move, "verb", action(f"{verb.replace('_', ' ')} {terms.CARDS}", numbers[verb]))
    for (verb, slot, _), text in [each for each in moves.items() if not each[0][2]][:_MOST_SLOTS]:
        [term] = action("choose “{n}”", (-1 if slot is None else slot) * 64 + numbers[verb])
        yield from _own(Move, "slot", (replace(term, number=text),))


def _comparisons(game: AnyGame, field: Field) -> list[Term]:
    if field.kind.name == "set of cards":
        return _in_view(game, field, terms.IN_SET, that("that is in {n}", 1) + that("that is not in {n}", -1))
    if field.kind.name != "card":
        return []
    suits = that("of the same suit as {n}", 1) + that("of another suit than {n}", -1)
    ranks = that("that ranks above {n}", 3) + that("of the same rank as {n}", 2) + that("that ranks below {n}", 1)
    by_suit = _in_view(game, field, terms.SAME_SUIT, suits) if game.text.PACK.suits else []
    return by_suit + _in_view(game, field, terms.RANK_OVER, ranks)


def _of_the_pack(game: AnyGame) -> list[Term]:
    pack = game.text.PACK
    third, found = len(pack.ranks) // 3, list[Term]()
    for suit, name in enumerate(pack.suits if len(pack.suits) <= _MOST_SUITS else ()):
        spelt = pack.pictured(pack.name(pack.card_of(suit, 0)))[-1] if pack.family else name
        found += _own(Move, "suit", (replace(that("of suit {n}", suit)[0], number=spelt),))
    for words, low, high in (("of rank {n} or lower", 0, third - 1), ("of rank {n} or higher", -third, -1)):
        low, high = (end % len(pack.ranks) for end in (low, high))
        number = pack.ranks[low if "higher" in words else high]
        found += _own(Move, "rank", (Term(Role.THAT, (words,), low, high, number),)) if third else []
    for card in [card for card in members(pack.cards) if pack.rank_of(card) >= len(pack.ranks)][:_MOST_SUITS]:
        found += _own(Move, "card", (replace(noun("{n}", card)[0], number=pack.name(card)),))
    return found
