"""Mate: what the logs record. A move is a lead and its answer, counted from 1."""

from typing import Annotated

from tapete.engine.contract import new_deck
from tapete.engine.sets import count, has
from tapete.jit import Array, kernel
from .holdings import less_card, value_of, with_card
from .players.threats import best_mate, ranks_held, suits_held
from .rules import NO_CARD, add_pack, first_leader, normal_answers
from .view import State


class Stats:
    led_first: Annotated[bool, "This seat led first."]
    foreplaced: Annotated[bool, "It laid a card aside."]
    used_free_move: Annotated[bool, "It spent the free move."]
    surprises: Annotated[int, "Cards by which the other's dealt hand differs from the pack less its own."]
    last_move: Annotated[int, "The move in which the hand ended."]
    mate_value: Annotated[int, "The value of the card that gave mate, whoever led it; 0 in a draw."]
    first_chance: Annotated[int, "The first move in which either leader could have mated; 0 if none."]
    reused: Annotated[bool, "The hand came to the card that a sole foreplacer plays twice."]


class Gauges:
    move_no: Annotated[int, "The move; 0 while foreplacing."]
    suits: Annotated[int, "Suits left in the two hands, added, before this card."]
    ranks: Annotated[int, "The same for ranks."]


@kernel
def gauge(state: State, move: int, gauges: Gauges) -> None:
    now = state.now
    gauges.move_no = 0 if now.offers else now.number
    gauges.suits = suits_held(now.hands[0]) + suits_held(now.hands[1])
    gauges.ranks = ranks_held(now.hands[0]) + ranks_held(now.hands[1])


@kernel
def before_move(state: State, move: int, stats: Array[Stats]) -> None:
    now = state.now
    if now.led != NO_CARD:
        stats[state.seat].used_free_move |= not has(normal_answers(state.rules, now.led, now.hands[state.seat]), move)
    elif not now.offers and not stats[0].first_chance and best_mate(now) != NO_CARD:
        stats[0].first_chance = stats[1].first_chance = now.number


@kernel
def after_deal(state: State, stats: Array[Stats]) -> None:
    now = state.now
    for seat in range(2):
        mine = stats[seat]
        mine.led_first, mine.foreplaced = seat == first_leader(state.deal), has(now.foreplaced, seat)
        mine.surprises = _surprises(state, 0 if mine.led_first else 1)
        mine.last_move, mine.mate_value = now.number, value_of(now.led) if now.points else 0
        mine.reused = count(now.foreplaced) == 1 and now.number == count(state.dealt[0])


@kernel
def _surprises(state: State, holding: int) -> int:
    deck, mine, deduced = new_deck(), state.dealt[holding], 0
    add_pack(state.rules, deck)
    for i in range(deck.n):
        if has(mine, deck.at[i]):
            mine = less_card(mine, deck.at[i])
        else:
            deduced = with_card(deduced, deck.at[i])
    return count(deduced ^ state.dealt[1 - holding])
