"""Tien Len, played slowly and plainly from its rules. It shares no code with tapete."""

from itertools import combinations, product
from typing import NamedTuple

RANKS = "3456789TJQKA2"
FRENCH = [rank + suit for rank in RANKS for suit in "scdh"]  # low to high

# A shape is a type and a number of cards. The chops' tiers, low to high, and what chops one, two or three 2s.
QUAD = ("quad", 4)
PAIRS = {pairs: ("pair run", 2 * pairs) for pairs in [3, 4, 5, 6]}
TIERS = [PAIRS[3], QUAD, PAIRS[4], PAIRS[5], PAIRS[6]]
CHOPS = {
    "southern": {1: TIERS, 2: [QUAD, PAIRS[4], PAIRS[5], PAIRS[6]]},
    "classic": {1: [QUAD, PAIRS[3]], 2: [PAIRS[4]], 3: [PAIRS[5]]},
}


class Play(NamedTuple):
    type: str
    cards: tuple[str, ...]  # low to high

    @property
    def shape(self):
        return self.type, len(self.cards)

    @property
    def height(self):
        return FRENCH.index(self.cards[-1])

    @property
    def is_twos(self):
        return all(card[0] == "2" for card in self.cards)

    @property
    def text(self):
        return " ".join(self.cards)


def plays_in(hand):
    held = {rank: [card for card in FRENCH if card in hand and card[0] == rank] for rank in RANKS}
    plays = []
    for size, name in enumerate(["single", "pair", "triple", "quad"], start=1):
        plays += [Play(name, cards) for rank in RANKS for cards in combinations(held[rank], size)]
    ladder = RANKS.removesuffix("2")
    for width, name in [(1, "straight"), (2, "pair run")]:
        for low in range(len(ladder)):
            for high in range(low + 2, len(ladder)):
                steps = [combinations(held[rank], width) for rank in ladder[low : high + 1]]
                plays += [Play(name, sum(choice, ())) for choice in product(*steps)]
    return plays


def beats(play, top, rules):
    if rules["strict_straights"] and play.type == "straight" and play.cards[-1][0] == top.cards[-1][0]:
        return False
    return play.shape == top.shape and play.height > top.height


def chops(play, top, top_is_chop, rules):
    if not top_is_chop:
        return top.is_twos and play.shape in CHOPS[rules["chop_table"]].get(len(top.cards), [])
    higher_tier = play.shape in TIERS[TIERS.index(top.shape) + 1 :]
    return beats(play, top, rules) or (higher_tier and rules["chop_table"] == "southern")


def wins_instantly(hand):
    ranks = [card[0] for card in hand]
    pairs = sum(ranks.count(rank) // 2 for rank in RANKS)
    return ranks.count("2") == 4 or pairs == 6 or all(rank in ranks for rank in RANKS.removesuffix("2"))


class Referee:
    def __init__(self, rules):
        self.rules = rules
        self.seats = list(range(rules["players"]))
        self.winner = None  # of the last deal
        self.seat = None
        self.deal_over = True
        self.over = False
        self.finished = False
        self.deal_scores = []
        self.totals = [0 for _ in self.seats]
        self.wins = None

    def pack(self):
        return list(FRENCH)

    def deal(self, deck):
        assert self.deal_over and not self.over
        assert sorted(deck) == sorted(self.pack())
        self.deck = list(deck)
        players = len(self.seats)
        self.hands = [self.deck[seat : 13 * players : players] for seat in self.seats]
        self.undealt = self.deck[13 * players :]
        self.played = []
        self.places = []  # the seats that are out, the best first
        self.deal_over = False
        if self.winner is None:
            self.must_play = min(self.deck[: 13 * players], key=FRENCH.index)
            self._start_trick(self.deck.index(self.must_play) % players)
        else:
            self._start_trick(self.winner)
        lucky = [seat for seat in self._round_from(self.seat) if wins_instantly(self.hands[seat])]
        if self.rules["instant_win"] and lucky:
            self._end_deal(lucky[0], [players - 1 if seat == lucky[0] else -1 for seat in self.seats])

    def hand(self, seat):
        return list(self.hands[seat])

    def hidden_from(self, seat):
        """The positions in the deck of the cards that this seat has not seen."""
        return [position for position, card in enumerate(self.deck) if card not in self.hands[seat] + self.played]

    def legal(self):
        if self.deal_over:
            return []
        return [play.text for play in self._plays()] + (["pass"] if self.top else [])

    def play(self, move):
        assert move in self.legal()
        if move == "pass":
            self.passed.add(self.seat)
        else:
            self._shed(next(play for play in self._plays() if play.text == move))
        if len(self.places) == len(self.seats) - 1:
            self._end_deal(self.places[0], self._scores())
        else:
            self._next_turn()
        self._check_position()

    # Tricks

    def _round_from(self, seat):
        return [(seat + step) % len(self.seats) for step in self.seats]

    def _start_trick(self, seat):
        """A seat with no cards hands on the lead."""
        self.seat = next(other for other in self._round_from(seat) if self.hands[other])
        self.top = self.top_seat = None
        self.top_is_chop = False
        self.passed = set()

    def _plays(self):
        plays = plays_in(self.hands[self.seat])
        if self.top is None:
            opens_the_match = not self.deal_scores and not self.played
            return [play for play in plays if not opens_the_match or self.must_play in play.cards]
        return [
            play
            for play in plays
            if chops(play, self.top, self.top_is_chop, self.rules)
            or (self.seat not in self.passed and beats(play, self.top, self.rules))
        ]

    def _shed(self, play):
        self.top_is_chop = self.top is not None and chops(play, self.top, self.top_is_chop, self.rules)
        self.top, self.top_seat = play, self.seat
        self.passed.discard(self.seat)
        for card in play.cards:
            self.hands[self.seat].remove(card)
            self.played.append(card)
        if not self.hands[self.seat]:
            self.places.append(self.seat)

    def _next_turn(self):
        passers_return = self.rules["chop_after_pass"] and (self.top.is_twos or self.top_is_chop)
        for seat in self._round_from(self.seat + 1):
            if seat == self.top_seat:
                self._start_trick(seat)
                return
            if self.hands[seat] and (seat not in self.passed or passers_return):
                self.seat = seat
                return

    # Scores and the match

    def _scores(self):
        (last,) = (seat for seat in self.seats if self.hands[seat])
        places = [*self.places, last]
        scores = [len(self.seats) + 1 - 2 * (places.index(seat) + 1) for seat in self.seats]
        if self.rules["twos_penalty"]:
            penalty = sum(1 if suit in "sc" else 2 for rank, suit in self.hands[last] if rank == "2")
            scores[last] -= penalty
            scores[places[0]] += penalty
        return scores

    def _end_deal(self, winner, scores):
        assert sum(scores) == 0
        self.winner = winner
        self.deal_scores.append(scores)
        self.totals = [total + score for total, score in zip(self.totals, scores, strict=True)]
        self.deal_over = True
        self.seat = None
        if len(self.deal_scores) == self.rules["deals"]:
            self.over = self.finished = True
            best = max(self.totals)
            self.wins = [1 / self.totals.count(best) if total == best else 0 for total in self.totals]

    # Invariants

    def _check_position(self):
        piles = [*self.hands, self.played, self.undealt]
        assert sorted(card for pile in piles for card in pile) == sorted(FRENCH)
        if not self.deal_over:
            assert self.hands[self.seat] and self.seat != self.top_seat
            assert 1 <= len(self.legal()) <= 486
