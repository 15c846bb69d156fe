"""Bravado, played slowly and plainly from its rules. It shares no code with tapete.

Two packs repeat names, so every pile holds positions in the deck: `self.deck[card]` is a card's name.
"""

FRENCH = [rank + suit for suit in "cdhs" for rank in "A23456789TJQK"]
NUMERALS = "A23456789T"


def total_of(series, jack_own_colour):
    total = 0
    rank, red = "Q", False  # what a jack would copy: as the first card it does nothing, like a queen
    for card in series:
        if card[0] != "J":
            rank = card[0]
        if card[0] != "J" or jack_own_colour:
            red = card[-1] in "dh"
        if rank == "K":
            total = 20
        elif rank == "X":
            total = 0
        elif rank in NUMERALS:
            value = NUMERALS.index(rank) + 1
            total += -value if red and total + value > 21 else value
    return total


class Referee:
    def __init__(self, rules):
        self.rules = rules
        self.seats = list(range(rules["players"]))
        self.seat = None
        self.deal_over = True
        self.over = False
        self.finished = False
        self.deal_scores = []
        self.totals = [0 for _ in self.seats]
        self.wins = None

    def pack(self):
        return FRENCH * self.rules["decks"] + ["X"] * self.rules["jokers"]

    def deal(self, deck):
        assert self.deal_over and not self.over
        assert sorted(deck) == sorted(self.pack())
        self.deck = list(deck)
        self.stacks = [list(range(seat, len(deck), len(self.seats))) for seat in self.seats]  # the top first
        self.series = []
        self.won = [[] for _ in self.seats]  # the booty of two players; with more, cards out of the game
        self.public = set()
        self.flips = 0
        self.deal_over = False
        self._start(0, "opening", compulsory=2)

    def hand(self, seat):
        return [self.deck[card] for card in self.stacks[seat]]

    def hidden_from(self, seat):
        """The positions in the deck of the cards that have never been flipped."""
        return [card for card in range(len(self.deck)) if card not in self.public]

    def legal(self):
        if self.deal_over:
            return []
        if self.compulsory:
            return ["flip"]
        if self.turn == "ordinary":
            return ["flip", "chicken"] if self._total() >= 11 else ["flip"]
        return ["flip", "stop"]

    def play(self, move):
        assert move in self.legal()
        if move == "flip":
            self._flip()
        elif move == "chicken":
            self._pick_up(self.seat)
            self._start(self.seat, "run", compulsory=2)
        else:
            self._start(self._left(), "ordinary")
        if not self.over and self.flips == self.rules["max_flips"]:
            self._end(winner=None)
        self._check_position()

    # Turns

    def _start(self, seat, turn, compulsory=0):
        self.seat, self.turn, self.compulsory = seat, turn, compulsory

    def _left(self):
        return (self.seat + 1) % len(self.seats)

    def _total(self):
        return total_of([self.deck[card] for card in self.series], self.rules["jack_own_colour"])

    def _flip(self):
        self.series.append(self.stacks[self.seat].pop(0))
        self.public.add(self.series[-1])
        self.flips += 1
        total = self._total()
        if total > 21:
            self._check_bust(total)
            self._pick_up(self.seat)
            self._start(self._left(), "opening", compulsory=2)
            return
        if total == 21:
            self._clear_21()
        if not self.stacks[self.seat]:
            self._end(self._winner())
        elif total == 21:
            self._start(self.seat, "run", compulsory=1)
        else:
            self._carry_on()

    def _carry_on(self):
        self.compulsory = max(self.compulsory - 1, 0)
        if self.compulsory or self.turn == "run":
            return
        before, last = (self.deck[card][0] for card in self.series[-2:])
        if self.rules["repeat_card"] and before == last:
            self._start(self.seat, "extra flip")
        else:
            self._start(self._left(), "ordinary")

    def _clear_21(self):
        if self.rules["pass_21_left"]:
            self._pick_up(self._left())
        else:
            self.won[self.seat] += self.series
            self.series = []

    def _pick_up(self, seat):
        if self.rules["shuffle_pickup"]:
            self.shuffle(self.series)
        self.stacks[seat] += self.series
        self.series = []

    # The end

    def _winner(self):
        """The seat on turn has just run out."""
        goal = self.rules["two_player_goal"]
        if len(self.seats) > 2 or self.rules["pass_21_left"] or goal == "shed":
            return self.seat
        booty = self.won[self.seat] + (self.series if goal == "booty_and_table" else [])
        return self.seat if len(booty) >= len(self.won[self._left()]) else self._left()

    def _end(self, winner):
        self.totals = [1 if seat == winner else 0 for seat in self.seats]
        self.deal_scores.append(list(self.totals))
        self.wins = list(self.totals)
        self.deal_over = self.over = True
        self.finished = winner is not None
        self.seat = None

    # Invariants

    def _check_position(self):
        piles = [*self.stacks, self.series, *self.won]
        assert sorted(card for pile in piles for card in pile) == list(range(len(self.deck)))
        assert self.stacks.count([]) == (1 if self.finished else 0)
        assert 0 <= self._total() <= 20

    def _check_bust(self, total):
        card = self.deck[self.series[-1]]
        assert total <= 30
        assert card[0] == "J" or (card[0] in "23456789T" and card[1] in "cs")
        assert total_of([self.deck[card] for card in self.series[:-1]], self.rules["jack_own_colour"]) >= 12
