"""Reading which terms hold in a position, and of each of its moves."""

import functools
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated, Any, cast

from tapete.engine import compiled
from tapete.engine.contract import MAX_MOVES, Moves
from tapete.engine.fields import declared
from tapete.engine.game import AnyGame
from tapete.engine.sets import IN_A_SET, count, lowest, members, only, rest
from tapete.jit import Array, cache, kernel, maker
from tapete.jit.intrinsics import address_of
from tapete.jit.kernels import entry_point, typeof
from tapete.jit.pointers import call_for_three, words_of
from tapete.jit.records import dtype_of, new, word_at
from tapete.tips import terms
from tapete.tips.terms import Term
from tapete.tips.vocabulary import MOST_ORDERS, MOST_TERMS, MOST_TIPS, Tip

NO_MERIT = -(1 << 62)


class Test:
    source: int
    word: int
    low: int
    high: int


class Tests:
    n: int
    at: Annotated[Array[Test], MOST_TERMS]


class Rule:
    """A tip, with its terms as sets of a Reader's tests."""

    when: int
    kinds: int
    avoids: bool
    order: int
    sign: int  # 0 for no order


class Reader:
    read: int  # the address of the game's `read`
    describe_move: int
    hand_word: int  # in the View, or -1
    advised: int  # the adviser's move here
    adviser: int  # the addresses of its strategy, or 0, and of its knobs
    advisers_knobs: int
    rank_of: Annotated[Array[int], IN_A_SET + 1]
    suit_of: Annotated[Array[int], IN_A_SET + 1]
    same_rank: Annotated[Array[int], IN_A_SET + 1]
    same_suit: Annotated[Array[int], IN_A_SET + 1]
    situations: Tests
    kinds: Tests
    orders: Tests
    n: int
    rules: Annotated[Array[Rule], MOST_TIPS]  # if it has any, moves are read only where one applies


class Option:
    """A move as read."""

    move: int
    kinds: int
    orders: Annotated[Array[int], MOST_ORDERS]
    value: float  # for the search


class Options:
    n: int
    at: Annotated[Array[Option], MAX_MOVES]


@kernel
def merit(rule: Rule, option: Option) -> int:
    """A tip keeps to the moves with the most."""
    if (option.kinds & rule.kinds == rule.kinds) == rule.avoids:
        return NO_MERIT
    return rule.sign * option.orders[rule.order]


@kernel
def any_applies(reader: Reader, situation: int) -> bool:
    applies = reader.n == 0
    for i in range(reader.n):
        applies |= situation & reader.rules[i].when == reader.rules[i].when
    return applies


@kernel
def _value(reader: Reader, test: Test, view: Any, own: Any, card: int) -> int:
    if test.source == terms.OWN:
        return int(own[test.word])
    seen = int(view[test.word])
    if test.source <= terms.HOW_MANY:
        return seen if test.source == terms.IN_VIEW else seen & 255 if test.source == terms.FLAG else count(seen)
    if card < 0 or (test.source != terms.IN_SET and not 0 <= seen < IN_A_SET):
        return 0
    if test.source == terms.RANK_OVER:
        return 2 + max(-1, min(1, reader.rank_of[card] - reader.rank_of[seen]))
    return 1 if (seen if test.source == terms.IN_SET else reader.same_suit[seen]) & only(card) else -1


@kernel
def _passed(reader: Reader, tests: Tests, view: Any, own: Any, card: int) -> int:
    found = 0
    for i in range(tests.n):
        value = _value(reader, tests.at[i], view, own, card)
        found |= only(i) if tests.at[i].low <= value <= tests.at[i].high else 0
    return found


@kernel
def _lengths(reader: Reader, hand: int) -> tuple[int, int]:
    shortest, longest, left = IN_A_SET, 0, hand
    while left:
        suit = reader.same_suit[lowest(left)] | only(lowest(left))
        shortest, longest, left = min(shortest, count(hand & suit)), max(longest, count(hand & suit)), left & ~suit
    return shortest, longest


@kernel
def _describe(reader: Reader, view: Any, move: int, hand: int, lengths: tuple[int, int], found: terms.Move) -> None:
    found.verb, cards, found.slot = call_for_three(reader.describe_move, view, move)
    found.cards, found.count, found.advised = cards, count(cards), reader.adviser != 0 and move == reader.advised
    found.card = found.rank = found.suit = -1
    while cards:
        if reader.rank_of[lowest(cards)] >= found.rank:
            found.card, found.rank = lowest(cards), reader.rank_of[lowest(cards)]
        cards = rest(cards)
    if found.card >= 0:
        found.suit, found.alike = reader.suit_of[found.card], count(hand & reader.same_rank[found.card])
        found.length = length = count(hand & reader.same_suit[found.card])
        found.shortest, found.longest = lengths[0] == length < lengths[1], lengths[0] < length == lengths[1]


def _reading(game: AnyGame) -> Callable[..., int]:
    new_situation, new_move = (maker(cast(Any, record)) for record in game.terms.records)
    own_situation, own_move = game.terms.kernels
    situation_words, move_words, view_words = (dtype_of(c).itemsize // 8 for c in (*game.terms.records, game.view.View))

    def read(reader: Reader, view: Any, moves: Moves, options: Options) -> int:
        """Returns the set of the situations that hold."""
        seen, here = words_of(view, view_words), new_situation()
        here.hand = seen[reader.hand_word] if reader.hand_word >= 0 else 0
        here.held = count(here.hand)
        own_situation(view, here)
        situation = _passed(reader, reader.situations, seen, words_of(here, situation_words), -1)
        options.n, lengths = moves.n if any_applies(reader, situation) else 0, _lengths(reader, here.hand)
        for i in range(options.n):
            option, found = options.at[i], new_move()
            _describe(reader, view, moves.at[i], here.hand, lengths, found)
            own_move(view, moves.at[i], found)
            own = words_of(found, move_words)
            option.move, option.kinds = moves.at[i], _passed(reader, reader.kinds, seen, own, found.card)
            for place in range(reader.orders.n):
                option.orders[place] = own[reader.orders.at[place].word]
        return situation

    read.__qualname__ += f"_{folder_of(game).name}_{cache.fingerprint(folder_of(game))}"
    return kernel(read)


def folder_of(game: AnyGame) -> Path:
    """Its terms are compiled apart, so that an edit to them leaves the game's own code in the cache."""
    return cache.folder_of_plugin(f"{game.folder.name}-terms", game.terms.code + game.fingerprint)


@functools.cache
def _read_address(game: AnyGame) -> int:
    arguments = (typeof(Reader), typeof(game.view.View), typeof(Moves), typeof(Options))
    name = f"read_{cache.fingerprint(folder_of(game))}"
    read = entry_point(compiled.cacheable(game, name, _reading(game)), arguments, folder_of(game))
    return address_of(read, arguments=arguments)


class Terms:
    """Some of a game's terms, numbered, and a Reader for them."""

    def __init__(self, game: AnyGame, situations: Sequence[Term], kinds: Sequence[Term], orders: Sequence[Term]):
        self.situations, self.kinds = list(dict.fromkeys(situations)), list(dict.fromkeys(kinds))
        self._orders = list({term.word: term for term in orders}.values())
        self.reader = reader = new(Reader)
        reader.read, reader.describe_move = _read_address(game), compiled.rule_address(game, "describe_move")
        is_hand = (field.name == ".hand" and field.kind.name == "set of cards" for field in declared(game.view.View))
        reader.hand_word, pack = word_at(game.view.View, "hand") if any(is_hand) else -1, game.text.PACK
        for card in (cards := members(pack.cards)):
            reader.rank_of[card], reader.suit_of[card] = rank, suit = pack.rank_of(card), pack.suit_of(card)
            reader.same_rank[card] = sum(only(other) for other in cards if pack.rank_of(other) == rank)
            reader.same_suit[card] = sum(only(other) for other in cards if pack.suit_of(other) == suit)
        for card in set(range(IN_A_SET)) - set(cards):  # a joker
            reader.rank_of[card], reader.suit_of[card] = len(pack.ranks), -1
        lists = ((reader.situations, self.situations), (reader.kinds, self.kinds), (reader.orders, self._orders))
        for tests, listed in lists:
            tests.n = len(listed)
            for place, term in enumerate(listed):
                tests.at[place] = (term.source, term.word, term.low, term.high)  # type: ignore[assignment]

    def rule(self, tip: Tip) -> tuple[int, ...]:
        """The fields of its Rule."""
        when = sum(only(self.situations.index(term)) for term in set(tip.when))
        kinds = sum(only(self.kinds.index(term)) for term in {tip.action, *tip.kinds})
        order = [term.word for term in self._orders].index(tip.order.word) if tip.order else 0
        return when, kinds, tip.avoids, order, tip.order.low if tip.order else 0
