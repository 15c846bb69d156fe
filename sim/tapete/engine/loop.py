"""The compiled match loop: a closure over a game's MODULES.

numba keys a closure's cache on the pickle of what it closes over. A module pickles as its name, so the
cache hits; a dispatcher pickles with a fresh uuid, so it would miss. Strategies are called by address.
"""

from collections.abc import Callable
from typing import Annotated, Any

from tapete.engine.asking import NOT_LEGAL, ask_among, ask_among_cards
from tapete.engine.contract import (
    CAPPED,
    DEAL_OVER,
    FINISHED,
    GOES_ON,
    MAX_SEATS,
    Deck,
    MeasuresModule,
    Moves,
    PerSeat,
    RulesModule,
    S,
    Scores,
    Sheet,
    V,
    ViewModule,
    is_listed,
)
from tapete.engine.hands import MOST_SHUFFLES, Counted, Wanted, count_into, read_hand, stack, were_dealt
from tapete.engine.house import rescored, strike_banned
from tapete.engine.rng import Rng, deal_key, key_for_cards, key_for_move, next_bits, scaled, shuffle
from tapete.engine.scoring import MOVE_CAP, match_status, place_of, win_share
from tapete.engine.sets import count, has, lowest, member
from tapete.jit import Array, kernel, large_kernel
from tapete.jit.pointers import call

MATCHES, DEALS, MOVES = 0, 1, 2
DONE, OUT_OF_ROOM, ILLEGAL_MOVE = 0, 1, 2

# A probe is another player who is asked about a seat's choice too, on a copy of its random stream.
MAX_PROBES = 2
PerProbe = Annotated[Array[int], MAX_PROBES]


class MatchRow:
    score: int
    rank: int
    win: float
    deals: int
    moves: int
    finished: bool
    decisions: int  # moves with two or more choices
    changes: PerProbe  # this seat's moves that each probe would have played differently


class DealRow:
    match: int
    deal: int
    seat: int
    score: int
    total: int
    standing: int
    dealt: Counted
    present: bool
    capped: bool


class MoveRow:
    match: int
    deal: int
    turn: int
    seat: int
    move: int
    choices: int


class Job:
    """What to play, how far the loop has got, and its working space."""

    seed: int
    stop_after: int
    level: int
    at_random: int  # a set of seats
    probed: int  # a set of seats
    probes: int
    list_hand: int  # that rule's address
    logs_hands: bool
    wanted: Wanted  # in each match's first deal

    match: int
    stop: int
    match_rows: int
    deal_rows: int
    move_rows: int

    moves_made: int
    decisions: int
    changes: Annotated[Array[PerProbe], MAX_SEATS]
    standings: PerSeat[int]
    scores: Scores
    rng: Rng
    moves: Moves
    lent: Moves
    deck: Deck
    held: Deck


def match_loop(
    viewing: ViewModule[S, V], rules: RulesModule[S, V], measures: MeasuresModule[S, Any, Any]
) -> Callable[..., int]:
    card_rules: Any = rules
    moves_are_cards = hasattr(rules, "legal_cards")

    def play(
        job: Job, knobs: Array[Any], states: Array[S], views: Array[V],
        match_rows: Array[MatchRow], deal_rows: Any, stats: Any,
        move_rows: Array[MoveRow], gauges: Array[Any],
    ) -> int:  # fmt: skip
        """Play matches from `job.match` up to `job.stop`. The row counts advance by whole matches only.

        `states` is the blank state and a working one. `knobs` has each seat's, then the probes'.
        """
        state, moves, level = states[1], job.moves, job.level
        needs_no_list = moves_are_cards and not states[0].house_rules.ban
        while job.match < job.stop:
            states[1] = states[0]
            _start_match(job)
            deal_row, move_row, status = job.deal_rows, job.move_rows, GOES_ON
            while status == GOES_ON:
                if level >= DEALS and deal_row + state.seats > len(deal_rows):
                    return OUT_OF_ROOM
                deal_stats = stats[deal_row : deal_row + state.seats]
                key, is_stacked = deal_key(job.seed, job.match, state.deal), job.wanted.n != 0 and state.deal == 0
                for shuffles in range(MOST_SHUFFLES + 1):
                    job.deck.n = 0
                    rules.pack(state, job.deck)
                    shuffle_deck(job.deck, key - shuffles)
                    if is_stacked:
                        stack(job.wanted, job.deck)
                    state.seat = rules.deal(state, job.deck)
                    if not is_stacked or were_dealt(job.wanted, job.list_hand, state, job.held):
                        break
                    if shuffles == MOST_SHUFFLES:
                        return ILLEGAL_MOVE
                    states[1] = states[0]
                turn, awaits_hands = 0, job.logs_hands and not _log_hands(job, state, deal_rows[deal_row:])
                while state.seat != DEAL_OVER and turn < MOVE_CAP:
                    if awaits_hands:  # as where the contract is chosen before the cards are dealt
                        awaits_hands = not _log_hands(job, state, deal_rows[deal_row:])
                    seat = state.seat
                    at_random, moves.n = has(job.at_random, seat), 0
                    key_for_move(job.rng, key, turn)
                    bits = next_bits(job.rng) if at_random else 0
                    by_set = needs_no_list and not has(job.probed, seat)
                    if not by_set:
                        rules.legal(state, moves)
                        strike_banned(state, moves)
                    if moves_are_cards and by_set:  # numba drops this branch by the first, a constant
                        cards = card_rules.legal_cards(state)
                        moves.n = count(cards)
                        if at_random:  # even with one move: to draw is cheaper than to guess at a branch
                            move = member(cards, scaled(job.rng, bits, moves.n))
                        elif moves.n == 1:
                            move = lowest(cards)
                        else:
                            viewing.observe(state, seat, views[seat])
                            move = ask_among_cards(
                                knobs[seat].address, views[seat], cards, job.lent, knobs[seat], job.rng
                            )
                            if move == NOT_LEGAL:
                                return ILLEGAL_MOVE
                    elif at_random:
                        move = moves.at[scaled(job.rng, bits, moves.n)]
                    elif moves.n == 1:
                        move = moves.at[0]
                    else:
                        view = views[seat]
                        viewing.observe(state, seat, view)
                        move = ask_among(knobs[seat].address, view, moves, job.lent, knobs[seat], job.rng)
                        if not is_listed(move, moves):
                            return ILLEGAL_MOVE
                        for probe in range(job.probes if has(job.probed, seat) else 0):
                            key_for_move(job.rng, key, turn)
                            other = knobs[MAX_SEATS + probe]
                            answer = ask_among(other.address, view, moves, job.lent, other, job.rng)
                            if not is_listed(answer, moves):
                                return ILLEGAL_MOVE
                            if answer != move:
                                job.changes[seat][probe] += 1
                    job.decisions += 1 if moves.n > 1 else 0
                    if level >= DEALS:
                        measures.before_move(state, move, deal_stats)
                    if level >= MOVES:
                        if move_row == len(move_rows):
                            return OUT_OF_ROOM
                        _log_move(job, state, turn, move, move_rows[move_row])
                        measures.gauge(state, move, gauges[move_row])
                        move_row += 1
                    state.seat = rules.apply(state, move)
                    turn += 1
                job.moves_made += turn
                endless = state.seat != DEAL_OVER
                state.cut_short |= endless
                for seat in range(state.seats):
                    job.scores.of[seat] = rescored(state, seat, rules.score(state, seat))
                if level >= DEALS:
                    measures.after_deal(state, deal_stats)
                    for seat in range(state.seats):
                        _log_deal(job, state, seat, deal_rows[deal_row + seat])
                settled = rules.settle(state, job.scores)
                status = CAPPED if endless else match_status(state, settled, job.stop_after)
                for side in range(state.sides):
                    job.standings[side] = rules.standing(state, side)
                if level >= DEALS:
                    for seat in range(state.seats):
                        deal_rows[deal_row].total = state.totals[seat]
                        deal_rows[deal_row].standing = job.standings[seat % state.sides]
                        deal_row += 1
                state.deal += 1
                state.cut_short = False
            _log_match(job, state, status, match_rows)
            job.match, job.deal_rows, job.move_rows = job.match + 1, deal_row, move_row
        return DONE

    return play


@kernel
def shuffle_deck(deck: Deck, key: int) -> None:
    key_for_cards(deck.chance, key)
    shuffle(deck.at, deck.n, deck.chance)


@kernel
def deal_by_address(pack: int, deal: int, state: Sheet, deck: Deck, key: int) -> None:
    """With `settle_by_address`, for loops that are given the addresses of a game's rules."""
    deck.n = 0
    call(pack, state, deck)
    shuffle_deck(deck, key)
    state.seat = call(deal, state, deck)


@kernel
def settle_by_address(score: int, settle: int, state: Sheet, scores: Scores, stop_after: int) -> bool:
    """Whether the match goes on. It does not after a deal that was broken off."""
    is_over = state.seat == DEAL_OVER
    for seat in range(state.seats):
        scores.of[seat] = rescored(state, seat, call(score, state, seat))
    status = match_status(state, call(settle, state, scores), stop_after)
    state.deal, state.cut_short = state.deal + 1, False
    return status == GOES_ON and is_over


@kernel
def _start_match(job: Job) -> None:
    job.moves_made = job.decisions = 0
    for seat in range(MAX_SEATS if job.probes else 0):
        for probe in range(MAX_PROBES):
            job.changes[seat][probe] = 0


@kernel
def _log_move(job: Job, sheet: Sheet, turn: int, move: int, row: MoveRow) -> None:
    row.match, row.deal, row.turn, row.seat = job.match, sheet.deal, turn, sheet.seat
    row.move, row.choices = move, job.moves.n


@large_kernel
def _log_hands(job: Job, state: Sheet, rows: Array[DealRow]) -> bool:
    """False if no seat has a card yet."""
    cards = 0
    for seat in range(state.seats):
        read_hand(job.list_hand, state, seat, job.held)
        count_into(rows[seat].dealt, job.held)
        cards += job.held.n
    return cards > 0


@kernel
def _log_deal(job: Job, sheet: Sheet, seat: int, row: DealRow) -> None:
    row.match, row.deal, row.seat, row.score = job.match, sheet.deal, seat, job.scores.of[seat]
    row.present, row.capped = not has(sheet.absent, seat), sheet.cut_short


@kernel
def _log_match(job: Job, sheet: Sheet, status: int, rows: Array[MatchRow]) -> None:
    for seat in range(sheet.seats):
        row, side = rows[job.match_rows], seat % sheet.sides
        row.score = sheet.totals[seat]
        row.rank, row.win = place_of(job.standings, sheet.sides, side), win_share(job.standings, sheet.sides, side)
        row.deals, row.moves, row.finished = sheet.deal, job.moves_made, status == FINISHED
        row.decisions = job.decisions
        for probe in range(job.probes):
            row.changes[probe] = job.changes[seat][probe]
        job.match_rows += 1
