"""Brisca: the seven facts that a seat signals about its hand, and what they tell."""

from tapete.engine.fields import CardSet
from tapete.engine.sets import without
from tapete.games.common.brisca.cards import BLANKS, COURTS, RICH
from tapete.games.common.brisca.clues import Clues, place, rule_out
from tapete.jit import kernel

HONOURS = RICH | COURTS


class Signal:
    heard: bool  # if not, the rest is blank
    honours: CardSet  # which of the A, 3, K, N and J of trumps it holds
    brisca: bool  # it holds a plain A or 3
    no_trump: bool


@kernel
def write_signal(signal: Signal, heard: bool, hand: int, trumps: int) -> None:
    signal.heard, signal.honours = heard, hand & trumps & HONOURS if heard else 0
    signal.brisca = heard and without(hand & RICH, trumps) != 0
    signal.no_trump = heard and hand & trumps == 0


@kernel
def read_signal(signal: Signal, seat: int, trumps: int, clues: Clues) -> None:
    """A seat that signals neither an honour nor "no trump" holds a small trump."""
    hand, briscas = clues.hands[seat], without(RICH, trumps)
    place(clues, seat, signal.honours)
    rule_out(hand, (trumps if signal.no_trump else trumps & HONOURS) | (0 if signal.brisca else briscas))
    if signal.brisca and not hand.sure & briscas:
        hand.one_of = briscas
    if not signal.no_trump and not hand.sure & trumps:
        hand.another_of = trumps & BLANKS
