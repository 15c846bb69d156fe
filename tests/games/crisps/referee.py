"""Crisps, played slowly and plainly from its rules. It shares no code with tapete.

Four cards share each name, so every pile holds positions in the deck: `self.deck[card]` is a card's rank.
"""

from typing import NamedTuple

RANKS = "23456789TQ"
SEATS = [0, 1]
SPECIALS = ["triple", "quad"]


class Combination(NamedTuple):
    type: str
    ranks: list[str]  # one for each card, low to high

    @property
    def height(self):
        return RANKS.index(self.ranks[-1])

    @property
    def text(self):
        return " ".join(self.ranks)


def combinations(queens_in_runs):
    """Every combination in the game."""
    found = []
    for rank in RANKS:
        for copies, name in enumerate(["single", "pair", "triple", "quad"], start=1):
            found.append(Combination(name, [rank] * copies))
    ladder = RANKS if queens_in_runs else RANKS.removesuffix("Q")
    for low in range(len(ladder)):
        for high in range(low, len(ladder)):
            steps = ladder[low : high + 1]
            if len(steps) >= 3:
                found.append(Combination("run", list(steps)))
            if len(steps) >= 2:
                found.append(Combination("stair", [rank for rank in steps for _ in range(2)]))
    return found


def answers(play, last):
    if last.type == "quad":
        return play.type == "quad" and play.height > last.height
    if last.type == "triple":
        return play.type == "quad" or (play.type == "triple" and play.height > last.height)
    if play.type in SPECIALS:
        return last.text in ["Q", "Q Q"]
    return play.type == last.type and len(play.ranks) == len(last.ranks) and play.height >= last.height


def other(seat):
    return 1 - seat


class Referee:
    def __init__(self, rules):
        self.rules = rules
        self.combinations = combinations(rules["queens_in_runs"])
        self.opener = None
        self.seat = None
        self.deal_over = True
        self.over = False
        self.finished = False
        self.deal_scores = []
        self.totals = [0, 0]
        self.wins = None

    def pack(self):
        return [rank for rank in RANKS for _ in range(4)]

    def deal(self, deck):
        assert self.deal_over and not self.over
        assert sorted(deck) == sorted(self.pack())
        self.deck = list(deck)
        cards = list(range(40))
        self.hands = [cards[0:24:2], cards[1:24:2]]
        self.aside = cards[24:28]
        self.stock = cards[28:]  # the top first
        self.played = [[], []]
        self.public = []
        self.last = None  # the play to answer; None until a round is opened
        self.choosing = False
        self.plays = 0
        self.passes = 0
        self._turn_upcard()
        self.deal_over = False
        self.opener = self._next_opener()
        self.seat = self.opener
        self._check_position()

    def hand(self, seat):
        return [self.deck[card] for card in self.hands[seat]]

    def hidden_from(self, seat):
        """The positions in the deck of the cards that this seat has not seen."""
        return [card for card in range(40) if card not in self.hands[seat] + self.public]

    def legal(self):
        if self.deal_over:
            return []
        if self.choosing:
            return ["take upcard", "take stock"]
        hand = self.hand(self.seat)
        held = [play for play in self.combinations if all(hand.count(r) >= play.ranks.count(r) for r in play.ranks)]
        if self.last is None:
            return [play.text for play in held]
        return [play.text for play in held if answers(play, self.last)] + ["pass"]

    def play(self, move):
        assert move in self.legal()
        if self.choosing:
            self._choose(move)
        elif move == "pass":
            self._end_round()
        else:
            self._shed(next(play for play in self.combinations if play.text == move))
        self._check_position()

    # Rounds

    def _shed(self, play):
        """Of equal cards, one that both seats have seen goes first."""
        for rank in play.ranks:
            copies = [card for card in self.hands[self.seat] if self.deck[card] == rank]
            card = next((card for card in copies if card in self.public), copies[0])
            self.hands[self.seat].remove(card)
            self.played[self.seat].append(card)
            self.public.append(card)
        self.last = play
        self.plays += 1
        if self.hands[self.seat]:
            self.seat = other(self.seat)
        else:
            self._end_deal(winner=self.seat)

    def _end_round(self):
        passer, winner = self.seat, other(self.seat)
        self.passes += 1
        self.last = None
        self.seat = winner
        if self.upcard is not None:
            self.choosing = True
        elif self.rules["blind_draw"] and self.passes <= 6:
            self.hands[winner].append(self.stock.pop(0))
            self.hands[passer].append(self.stock.pop(0))

    def _choose(self, move):
        gets_upcard = self.seat if move == "take upcard" else other(self.seat)
        self.hands[gets_upcard].append(self.upcard)
        self.hands[other(gets_upcard)].append(self.stock.pop(0))
        self.choosing = False
        self._turn_upcard()

    def _turn_upcard(self):
        self.upcard = None
        if self.stock and not self.rules["blind_draw"]:
            self.upcard = self.stock.pop(0)
            self.public.append(self.upcard)

    # Scores and the match

    def _next_opener(self):
        if self.opener is None:
            return 0
        if self.totals[0] == self.totals[1]:
            return other(self.opener)
        return self.totals.index(min(self.totals))

    def _end_deal(self, winner):
        scores = [1 if seat == winner else 0 for seat in SEATS]
        self.deal_scores.append(scores)
        self.totals[winner] += 1
        self.deal_over = True
        self.seat = None
        self._check_deal()
        if self.totals[winner] == self.rules["target"]:
            self.over = True
            self.finished = True
            self.wins = list(scores)
            self._check_match()

    # Invariants

    def _check_position(self):
        upcards = [] if self.upcard is None else [self.upcard]
        piles = [*self.hands, self.stock, upcards, *self.played, self.aside]
        assert sorted(card for pile in piles for card in pile) == list(range(40))
        draws = min(self.passes - 1 if self.choosing else self.passes, 6)
        if self.rules["blind_draw"]:
            assert len(self.stock) == [12, 10, 8, 6, 4, 2, 0][draws]
            assert not upcards
        else:
            assert len(self.stock) == [11, 9, 7, 5, 3, 1, 0][draws]
            assert bool(upcards) == (draws < 6)
        for seat in SEATS:
            assert len(self.hands[seat]) == 12 + draws - len(self.played[seat]) <= 18
        assert self.passes <= self.plays <= 35

    def _check_deal(self):
        assert self.hands.count([]) == 1
        assert sum(self.totals) == len(self.deal_scores)

    def _check_match(self):
        assert self.rules["target"] <= len(self.deal_scores) <= 2 * self.rules["target"] - 1
