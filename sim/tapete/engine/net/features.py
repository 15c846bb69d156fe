"""What a net is shown, as the numbers of the rows that its first layer adds up.

A position's features are its inputs' values. A move's are what it would change, found by making it in an imagined
world, and how its card stands to each set of cards. Rows come in fours that are trained together: the cards of a
rank, or neighbouring numbers.
"""

from typing import Annotated, Any

from tapete.engine.asking import instead_of_banned
from tapete.engine.cards import SUITS as SUIT_COUNT
from tapete.engine.cards import rank_of, suit_of
from tapete.engine.contract import DEAL_OVER, Moves, Sheet, copy_moves, is_listed
from tapete.engine.net.inputs import (
    CARD,
    CARDS,
    COPIES,
    MAX_INPUTS,
    SLOTS,
    SUITS,
    Input,
    read,
    trumps_first,
    value_of,
    word_of,
)
from tapete.engine.rng import Rng
from tapete.engine.sets import IN_A_SET, above, below, count, either, has, highest, lowest, prefer, rest, without
from tapete.jit import Array, kernel, large_kernel
from tapete.jit.intrinsics import mix
from tapete.jit.pointers import array_at, call, call_for_three, call_or_zero, words_of
from tapete.jit.records import dtype_of

NO_HINT = -(1 << 63)

# Each input has a block of rows. The first blocks are the later layers', the move's own, and two derived sets'.
BLOCK = 524  # not a power of two, or like rows of all the inputs would contend for one place in the cache
_MOVE, _UNSEEN, _HINTED, _FIRST_INPUT = (BLOCK * block for block in range(1, 5))
# Within a number's block, and within a set's:
_NOW, _BECOMES, _CHANGE = 0, 128, 256
_MEMBER, _IN_SUIT, _SIZE, _GAINED, _LOST, _GROWTH, _BY_SUIT, _BY_RANK = 0, 64, 128, 192, 256, 320, 384, 448
# Within the move's block; and in the first, after the later layers, two more numbers of a move's.
_ALWAYS, _IS_HINT, _NEXT, _VERB, _CARD, _CARDS, _FOCUS, _SLOT = 0, 4, 8, 64, 160, 224, 240, 304
_OWN_GAIN, _RIVALS_GAIN = 128, 256
_VERBS, _SLOTS = 24, 208
_FEW = 8  # cards; a larger change is told only by its size

MOST_IN_POSITION = (MAX_INPUTS + 2) * 2 * (IN_A_SET + 1)
MOST_IN_MOVE = (MAX_INPUTS + 4) * (2 * _FEW + 3)


class Kin:
    """The cards that one card is compared with."""

    rank: int
    same_suit: int
    same_rank: int
    higher: int  # in rank


class Reader:
    """What it takes to read one game's records. The rules are the addresses of its entry points."""

    inputs: int  # their address
    n: int
    words: int  # in the record that they are read from
    hand: int  # which input that is, or -1
    trumps: int  # likewise
    pack: int
    suits: int
    suit_stride: int
    kin: Annotated[Array[Kin], IN_A_SET + 1]
    state_words: int
    moved_cards: Input  # how to read the cards that `describe_move` gives
    scores_early: bool  # `score` may be asked in mid-deal
    apply: int
    score: int
    observe: int
    imagine: int
    describe_move: int


class Decision:
    """The position as read, for its moves to be set against."""

    me: int
    trumps: int
    unseen: int
    hint: int
    hinted: int  # its cards
    own: int  # scores, were the imagined deal to end now
    rivals: int
    words: Annotated[Array[int], MAX_INPUTS]  # where each input lies
    values: Annotated[Array[int], MAX_INPUTS]
    sets: int  # how many inputs have cards,
    with_cards: Annotated[Array[int], MAX_INPUTS]  # and which
    changed: Annotated[Array[int], MAX_INPUTS]  # working space


inputs_at, sheets_at = array_at(dtype_of(Input)), array_at(dtype_of(Sheet))


def rows_for(inputs: int) -> int:
    return _FIRST_INPUT + BLOCK * inputs


@kernel
def level(number: int) -> int:
    """From 1 to 127: exact up to 31 either way, then in eight steps to each doubling."""
    size = abs(number) & below(62)
    if size >= 32:
        top = highest(size)
        size = min(8 * (top - 1) + (size >> top - 3 & 7), 63)
    return 64 + size if number >= 0 else 64 - size


@kernel
def _card_row(card: int) -> int:
    return rank_of(card) * SUIT_COUNT + suit_of(card)


@kernel
def _put(out: Any, n: int, row: int) -> int:
    out[n] = row
    return n + 1


@kernel
def _put_each(out: Any, n: int, first: int, cards: int) -> int:
    while cards:
        n = _put(out, n, first + _card_row(lowest(cards)))
        cards = rest(cards)
    return n


@kernel
def _put_set(reader: Reader, out: Any, n: int, block: int, kind: int, cards: int) -> int:
    if kind != SUITS:
        n = _put_each(out, n, block + _MEMBER, cards)
    if kind != CARD:
        n = _put(out, n, block + _SIZE + count(cards))
    for suit in range(reader.suits if kind > CARD else 0):
        first = suit * reader.suit_stride
        held = count(cards & reader.kin[first].same_suit)
        out[n] = block + _IN_SUIT + first + held
        n += 1 if held else 0
    return n


@kernel
def hint_of(player: int, view: Any, moves: Moves, lent: Moves, knobs: Any, rng: Rng) -> int:
    """The move of the strategy at this address, if there is one, and its move is on the list."""
    if not player:
        return NO_HINT
    copy_moves(moves, lent)
    move = instead_of_banned(call(player, view, lent, knobs, rng), moves, rng)
    return move if is_listed(move, moves) else NO_HINT


@large_kernel
def read_position(reader: Reader, record: Sheet, decision: Decision, out: Any, n: int) -> int:
    """Add the features of a View, or for the critic of a State, to the n in `out`. Returns the new n."""
    inputs, words, me = inputs_at(reader.inputs, reader.n), words_of(record, reader.words), record.seat
    side, decision.sets = me % record.sides, 0
    for i in range(reader.n):
        decision.words[i] = word_of(inputs[i], record, me, side)
    trumps = (
        read(inputs[reader.trumps], words, decision.words[reader.trumps], record, me, 0) if reader.trumps >= 0 else 0
    )
    if reader.trumps >= 0 and inputs[reader.trumps].kind >= CARD:
        trumps = suit_of(lowest(trumps))
    trumps = trumps if 0 <= trumps < SUIT_COUNT else 0
    n, seen = _put(out, n, _MOVE + _ALWAYS), 0
    for i in range(reader.n):
        kind, block = inputs[i].kind, _FIRST_INPUT + BLOCK * i
        decision.values[i] = value = read(inputs[i], words, decision.words[i], record, me, trumps)
        if value:
            if kind >= SLOTS:
                n = _put_set(reader, out, n, block, kind, value)
            else:
                n = _put(out, n, block + _NOW + level(value))
            seen |= value if kind >= CARD and kind != SUITS else 0
            decision.with_cards[decision.sets] = i
            decision.sets += 1 if kind >= CARD else 0
    decision.me, decision.trumps, decision.unseen = me, trumps, without(trumps_first(reader.pack, trumps), seen)
    return _put_set(reader, out, n, _UNSEEN, SUITS, decision.unseen)


@large_kernel
def begin(reader: Reader, view: Sheet, rng: Rng, world: Sheet, decision: Decision, out: Any, n: int) -> int:
    """As `read_position`, and imagine the world in which to try the moves. `world` must be zero, and the hint set."""
    n = read_position(reader, view, decision, out, n)
    call(reader.imagine, view, rng, world)
    decision.own, decision.rivals = scores_of(reader, world, view.seat) if reader.scores_early else (0, 0)
    decision.hinted = 0 if decision.hint == NO_HINT else _parts(reader, view, decision, decision.hint)[1]
    return _put_each(out, n, _HINTED + _MEMBER, decision.hinted)


@kernel
def scores_of(reader: Reader, state: Sheet, me: int) -> tuple[int, int]:
    own, rivals, mine = 0, 0, me % state.sides
    for side in range(state.sides):
        score = call_or_zero(reader.score, state, side)
        if state.house_rules.scoring and not has(state.absent, side):
            score = call_or_zero(state.house_rules.scoring, state, side, score)
        own, rivals = (score, rivals) if side == mine else (own, rivals + score)
    return own, rivals


@kernel
def _parts(reader: Reader, view: Sheet, decision: Decision, move: int) -> tuple[int, int, int]:
    verb, cards, slot = call_for_three(reader.describe_move, view, move)
    return verb, value_of(reader.moved_cards, cards, view, decision.me, decision.trumps), slot


@large_kernel
def read_move(
    reader: Reader, view: Sheet, move: int, world: Sheet, trial: Sheet, after: Sheet,
    decision: Decision, out: Any, n: int,
) -> int:  # fmt: skip
    """Likewise add a move's features. `trial` and `after` are working space."""
    verb, cards, slot = _parts(reader, view, decision, move)
    n = _put(out, n, _MOVE + _VERB + SUIT_COUNT * (verb % _VERBS))
    n = _put(out, n, _MOVE + _IS_HINT) if move == decision.hint else n
    n = _put(out, n, _MOVE + _SLOT + (slot if slot < _SLOTS else mix(slot) % _SLOTS)) if slot >= 0 else n
    if count(cards) > 1:
        n = _put_each(out, _put(out, n, _MOVE + _CARDS + min(count(cards), 15)), _MOVE + _CARD, cards)
    if cards:
        n = _put_card(reader, decision, cards, out, n)

    copy_words(world, trial, reader.state_words)
    following = call(reader.apply, trial, move)
    is_over = following == DEAL_OVER
    n = _put(out, n, _MOVE + _NEXT + SUIT_COUNT * (0 if is_over else 1 + (following - decision.me) % view.seats))
    if is_over or reader.scores_early:
        own, rivals = scores_of(reader, trial, decision.me)
        n = _put(out, n, _OWN_GAIN + level(own - decision.own))
        n = _put(out, n, _RIVALS_GAIN + level(rivals - decision.rivals))
    if is_over:
        return n
    trial.seat = following
    call(reader.observe, trial, decision.me, after)
    return _put_changes(reader, view, after, decision, out, n)


@kernel
def copy_words(source: Any, target: Any, n: int) -> None:
    old, new = words_of(source, n), words_of(target, n)
    for word in range(n):
        new[word] = old[word]


@kernel
def _put_card(reader: Reader, decision: Decision, cards: int, out: Any, n: int) -> int:
    """The move's card, or of several the lowest from the hand, set against each set of cards."""
    inputs = inputs_at(reader.inputs, reader.n)
    card = lowest(prefer(cards, decision.values[reader.hand]) if reader.hand >= 0 else cards)
    n = _put(out, n, _MOVE + _FOCUS + _card_row(card))
    for place in range(decision.sets):
        i = decision.with_cards[place]
        n = _put_standing(reader, out, n, _FIRST_INPUT + BLOCK * i, inputs[i].kind, decision.values[i], card)
    n = _put_standing(reader, out, n, _HINTED, CARD, decision.hinted, card) if decision.hinted else n
    return _put_standing(reader, out, n, _UNSEEN, CARDS, decision.unseen, card)


@kernel
def _put_standing(reader: Reader, out: Any, n: int, block: int, kind: int, cards: int, card: int) -> int:
    kin, is_member = reader.kin[card], cards >> card & 1
    if kind == SUITS:
        return _put(out, n, block + _BY_SUIT + SUIT_COUNT * is_member)
    suit = cards & kin.same_suit
    higher, lower = min(count(suit & above(card)), 4), min(count(suit & below(card)), 3)
    n = _put(out, n, block + _BY_SUIT + 20 * is_member + 4 * higher + lower)
    if kind == CARD:
        return _put(out, n, block + _BY_RANK + 16 + min(max(kin.rank - reader.kin[lowest(cards)].rank, -16), 16))
    return _put(
        out, n, block + _BY_RANK + 12 * min(count(cards & kin.same_rank), 4) + min(count(cards & kin.higher), 11)
    )


@kernel
def _put_changes(reader: Reader, view: Sheet, after: Sheet, decision: Decision, out: Any, n: int) -> int:
    inputs, words = inputs_at(reader.inputs, reader.n), words_of(after, reader.words)
    before, changed = words_of(view, reader.words), 0
    for i in range(reader.n):  # first, and with no branch, as the processor cannot guess which
        word, decision.changed[changed] = max(decision.words[i], 0), i
        changed += either((words[word] != before[word]) | (inputs[i].back != 0) | (inputs[i].kind == COPIES), 1, 0)
    for place in range(changed):
        i = decision.changed[place]
        word, kind, block = decision.words[i], inputs[i].kind, _FIRST_INPUT + BLOCK * i
        old, new = decision.values[i], read(inputs[i], words, word, after, decision.me, decision.trumps)
        if old == new:
            continue
        if kind < SLOTS:
            n = _put(out, _put(out, n, block + _BECOMES + level(new)), block + _CHANGE + level(new - old))
            continue
        gained, lost = without(new, old), without(old, new)
        if kind >= CARD and kind != SUITS:  # the cards that an imagined world turns up are noise
            gained = 0 if i == reader.hand else without(gained, decision.unseen)
        n = _put(out, n, block + _GROWTH + 32 + min(max(count(new) - count(old), -31), 31))
        n = _put_each(out, n, block + _GAINED, gained if count(gained) <= _FEW else 0)
        n = _put_each(out, n, block + _LOST, lost if count(lost) <= _FEW else 0)
    return n
