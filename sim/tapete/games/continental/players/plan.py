"""Continental: how far a hand is from its contract, which cards would bring it nearer and which it can spare.

A plan gives each run a window of four ranks and each set a rank. Its need is the cards missing, less one joker for
each meld that can use one. The search visits every plan of least need. It leaves out two rare ways to save a card: the
run of five with two jokers, and breaking up a finished meld to use a second joker.
"""

from typing import Annotated

from tapete.engine.cards import RANKS, card_of, rank_of, ranks_in, whole_rank
from tapete.engine.sets import below, count, has, highest, lowest, only, rest, without
from tapete.jit import Array, kernel, large_kernel, maker
from ..contracts import MOST_RUNS, SMALLEST_SET, runs_in, sets_in
from ..holdings import Holding, among, copy_holding, lose_each, new_holding
from ..runs import SHORTEST_RUN, cards_at, grow, next_above, next_below, one_lower, possible_firsts

_NO_PLAN = 99
_SECOND_SET = card_of(1, 0)  # a rank's second set is this much further along a set of slots


class Goal:
    contract: int
    wrap: bool
    extra: int  # the cards beyond the cores that must fit too, under `no_pay`
    dead: int  # cards not worth waiting for


class Plan:
    need: int
    bound: int  # drafts whose cores need more are passed over: under `no_pay`, one more than the best cores
    outs: int  # the naturals that lower the need
    spare: int  # the naturals that can go without raising it
    outs_without: Annotated[Array[int], 64]  # the outs left if a spare card goes


class _Draft:
    """Some melds, and the cards that they leave."""

    left: Holding
    missing: int
    open_melds: int  # those that miss a card
    dead_cards: int  # among those missing
    outs: int
    deep_outs: int  # those of melds that miss more than one card
    gaps: int  # how many cards the windows being tried for the next run miss
    firsts: int  # those windows
    first: int  # the one in use


class _Search:
    drafts: Annotated[Array[_Draft], MOST_RUNS + 1]


class _Sets:
    missing: int
    open_melds: int
    held: int  # cards in them
    firm: int  # the ranks that the sets must have
    loose: int  # ranks of which they need only some
    outs: int  # as ranks
    deep_outs: int


new_goal, new_plan, _new_search, _new_sets = maker(Goal), maker(Plan), maker(_Search), maker(_Sets)


@large_kernel
def make_plan(hand: Holding, goal: Goal, plan: Plan) -> None:
    """Windows are tried fullest first, so no later run of a draft misses fewer cards than the last."""
    runs, drafts, sets, depth = runs_in(goal.contract), _new_search().drafts, _new_sets(), 0
    _pick_sets(hand, sets_in(goal.contract), sets)
    least_for_sets = sets.missing - min(hand.jokers, runs + sets_in(goal.contract))
    plan.need, plan.bound, plan.outs, plan.spare = _NO_PLAN, _NO_PLAN, 0, 0
    copy_holding(hand, drafts[0].left)
    drafts[0].gaps = -1
    while depth >= 0:
        draft = drafts[depth]
        if depth == runs:
            _weigh(drafts, goal, plan)
            depth -= 1
        elif draft.gaps > SHORTEST_RUN or draft.missing + draft.gaps * (runs - depth) + least_for_sets > plan.bound:
            depth -= 1
        elif not draft.firsts:
            draft.gaps += 1
            draft.firsts = _windows(draft.left.once, draft.gaps, goal.wrap)
        else:
            draft.first, draft.firsts = lowest(draft.firsts), rest(draft.firsts)
            depth += 1
            _add_window(draft, goal, drafts[depth])
            if depth < runs:
                windows = _windows(drafts[depth].left.once, draft.gaps, goal.wrap)
                drafts[depth].gaps, drafts[depth].firsts = draft.gaps, without(windows, below(draft.first))


@kernel
def _windows(cards: int, gaps: int, wrap: bool) -> int:
    """The first cards of the windows that miss exactly so many cards. It adds four bits at all places at once."""
    a = cards
    b = one_lower(a)
    c = one_lower(b)
    d = one_lower(c)
    ones, twos, fours = a ^ b ^ c ^ d, (a & b) ^ (c & d) ^ ((a ^ b) & (c ^ d)), a & b & c & d
    held = SHORTEST_RUN - gaps
    found = (ones if held & 1 else ~ones) & (twos if held & 2 else ~twos) & (fours if held & 4 else ~fours)
    return found & possible_firsts(SHORTEST_RUN, wrap)


@kernel
def _add_window(draft: _Draft, goal: Goal, longer: _Draft) -> None:
    window = cards_at(draft.first, below(SHORTEST_RUN))
    wanted = without(window, draft.left.once)
    copy_holding(draft.left, longer.left)
    lose_each(longer.left, window)
    longer.missing, longer.open_melds = draft.missing + draft.gaps, draft.open_melds + min(1, draft.gaps)
    longer.dead_cards = draft.dead_cards + count(wanted & goal.dead)
    longer.outs, longer.deep_outs = draft.outs | wanted, draft.deep_outs | (wanted if draft.gaps > 1 else 0)


@large_kernel
def _pick_sets(held: Holding, wanted: int, sets: _Sets) -> None:
    """Triples, then pairs, then single cards."""
    sets.missing = sets.open_melds = sets.held = sets.firm = sets.loose = sets.outs = sets.deep_outs = 0
    triples = pairs = singles = 0
    for rank in range(RANKS if wanted else 0):
        cards = among(held, whole_rank(rank))
        slot = only(rank)
        if cards >= SMALLEST_SET:
            triples, cards, slot = triples | slot, cards - SMALLEST_SET, slot << _SECOND_SET
        triples |= slot if cards >= SMALLEST_SET else 0
        pairs |= slot if cards == 2 else 0
        singles |= slot if cards == 1 else 0
    while count(triples) > wanted:
        triples = without(triples, only(highest(triples)) if triples >> _SECOND_SET else only(lowest(triples)))
    for gaps, slots in enumerate((triples, pairs, singles, below(RANKS))):
        used, ranks = min(wanted, count(slots)), ranks_in(slots)
        if used:
            sets.firm |= ranks if used == count(slots) else 0
            sets.loose |= 0 if used == count(slots) else ranks
            sets.outs |= ranks if gaps else 0
            sets.deep_outs |= ranks if gaps > 1 else 0
            sets.missing += gaps * used
            sets.open_melds += used if gaps else 0
            sets.held += (SMALLEST_SET - gaps) * used
        wanted -= used


@kernel
def _cards_of(ranks: int) -> int:
    return ranks * whole_rank(0)


@kernel
def _weigh(drafts: Array[_Draft], goal: Goal, plan: Plan) -> None:
    """Finish a draft of all the runs with the best sets, and add it to the plan if none needs less."""
    draft, sets = drafts[runs_in(goal.contract)], _new_sets()
    if sets_in(goal.contract):
        _pick_sets(draft.left, sets_in(goal.contract), sets)
    jokers, open_melds = draft.left.jokers, draft.open_melds + sets.open_melds
    need = draft.missing + sets.missing - min(jokers, open_melds) + max(0, draft.dead_cards - jokers)
    if need > plan.bound:
        return
    plan.bound = min(plan.bound, need + 1)
    outs = draft.outs | _cards_of(sets.outs) if jokers < open_melds else draft.deep_outs | _cards_of(sets.deep_outs)
    spare = without(draft.left.once, _cards_of(sets.firm))
    if goal.extra:
        surplus = max(0, among(draft.left, _cards_of(sets.firm)) - sets.held) + max(0, jokers - open_melds)
        short, ends, unplaced = _lengthen(drafts, goal, goal.extra - surplus)
        need, spare = need + short, spare & unplaced
        outs |= ends | _cards_of(sets.firm) if short else 0
    if need < plan.need:
        plan.need, plan.bound, plan.outs, plan.spare = need, min(plan.bound, need), 0, 0
    if need == plan.need:
        _merge(plan, outs, spare, without(sets.loose, sets.firm))


@kernel
def _lengthen(drafts: Array[_Draft], goal: Goal, short: int) -> tuple[int, int, int]:
    """Add cards to the runs' ends. Returns how many more must fit, those that would, and the cards still left."""
    runs, left, ends = runs_in(goal.contract), new_holding(), 0
    copy_holding(drafts[runs].left, left)
    for run in range(runs):
        first, length = grow(left, drafts[run].first, SHORTEST_RUN, goal.wrap, short)
        short -= length - SHORTEST_RUN
        ends |= next_below(first, length, goal.wrap) | next_above(first, length, goal.wrap)
    return max(0, short), ends, left.once


@kernel
def _merge(plan: Plan, outs: int, spare: int, loose: int) -> None:
    plan.outs |= outs
    while spare:
        card = lowest(spare)
        kept = without(outs, whole_rank(rank_of(card))) if has(loose, rank_of(card)) else outs
        plan.outs_without[card] = kept | (plan.outs_without[card] if has(plan.spare, card) else 0)
        plan.spare |= only(card)
        spare = rest(spare)
