"""Pyramid, played slowly and plainly from its rules. It shares no code with tapete."""

from itertools import combinations

RANKS = "A23456789TJQK"
FRENCH = [rank + suit for suit in "cdhs" for rank in RANKS]
PLACES = [(row, i) for row in range(7) for i in range(row + 1)]


def value(card):
    return RANKS.index(card[0]) + 1


def thirteens(groups):
    """The groups of cards that may be removed, as moves."""
    return [" ".join(cards) for cards in groups if sum(map(value, cards)) == 13]


class Referee:
    def __init__(self, rules):
        self.rules = rules
        self.seat = None
        self.deal_over = True
        self.over = False
        self.finished = False
        self.deal_scores = []
        self.totals = [0]
        self.wins = None

    def pack(self):
        return list(FRENCH)

    def deal(self, deck):
        assert self.deal_over and not self.over
        assert sorted(deck) == sorted(self.pack())
        self.deck = list(deck)
        self.pyramid = dict(zip(PLACES, deck[:28], strict=True))
        self.stock = list(deck[28:])  # the top first
        self.waste = []  # the top last
        self.removed = []
        self.fresh = None
        self.pass_number = 1
        self.draws = 0
        self.removals = 0
        self.seat = 0
        self.deal_over = False

    def hand(self, seat):
        return list(self.pyramid.values())

    def hidden_from(self, seat):
        """The positions in the deck of the cards that have never been drawn."""
        return [self.deck.index(card) for card in self.stock] if self.pass_number == 1 else []

    def legal(self):
        if self.deal_over:
            return []
        free = self._free()
        in_pyramid = thirteens([*combinations(free, 1), *combinations(free, 2)])
        moves = list(in_pyramid)
        if self.waste:
            top = self.waste[-1]
            moves += thirteens([[top], *([top, card] for card in free)])
            if top == self.fresh and len(self.waste) >= 2:
                moves += thirteens([[top, self.waste[-2]]])
        if self.rules["must_pair"] and in_pyramid:
            return moves
        if self.stock:
            moves.append("draw")
        elif self.waste and self.pass_number < self.rules["passes"]:
            moves.append("recycle")
        return moves

    def play(self, move):
        assert move in self.legal()
        if move == "draw":
            self.fresh = self.stock.pop(0)
            self.waste.append(self.fresh)
            self.draws += 1
        elif move == "recycle":
            self.stock, self.waste, self.fresh = self.waste, [], None
            self.pass_number += 1
        else:
            self._remove(move.split())
        self._check_position()
        left = len(self.pyramid) + (len(self.stock + self.waste) if self.rules["clear_all"] else 0)
        if left == 0 or not self.legal():
            self._end(left)

    def _covering(self, row, i):
        """The cards that still lie on a place."""
        places = [(row - 1, i - 1), (row - 1, i)] if self.rules["inverted"] else [(row + 1, i), (row + 1, i + 1)]
        return [self.pyramid[place] for place in places if place in self.pyramid]

    def _free(self):
        return [card for place, card in self.pyramid.items() if not self._covering(*place)]

    def _remove(self, cards):
        self.pyramid = {place: card for place, card in self.pyramid.items() if card not in cards}
        self.waste = [card for card in self.waste if card not in cards]
        self.removed += cards
        self.removals += 1

    def _end(self, left):
        self.deal_scores.append([left])
        self.totals = [left]
        self.wins = [1.0 if left == 0 else 0.0]
        self.deal_over = self.over = self.finished = True
        self.seat = None
        if left == 0:
            assert (28 if self.rules["clear_all"] else 14) <= self.removals <= 28

    # Invariants

    def _check_position(self):
        assert sorted(self.hand(0) + self.stock + self.waste + self.removed) == sorted(FRENCH)
        values = [value(card) for card in self.removed]
        assert all(values.count(low) == values.count(13 - low) for low in range(1, 7))
        assert sum(values) == 13 * self.removals
        assert not any(self._covering(*place) for place in PLACES if place not in self.pyramid)
        assert len(self._free()) <= 7
        assert self.waste + self.stock == [card for card in self.deck[28:] if card not in self.removed]
        assert self.draws <= 24 * self.rules["passes"]
