"""Scopa, played slowly from the rules. It shares no code with tapete."""

RANKS = "A234567JNK"
SUITS = "oceb"
SPANISH = [rank + suit for suit in SUITS for rank in RANKS]
PRIMIERA = dict(zip(RANKS, [16, 12, 13, 14, 15, 18, 21, 10, 10, 10], strict=True))


def value(*cards):
    """What a card counts in a capture."""
    return sum(RANKS.index(card[0]) + 1 for card in cards)


def sets_worth(total, cards):
    """Every set of these cards whose values add up to the total."""
    if total <= 0:
        return [[]] if total == 0 else []
    return [[card, *rest] for at, card in enumerate(cards) for rest in sets_worth(total - value(card), cards[at + 1 :])]


def captures(card, table, rules):
    """The sets that a card may capture. With none it trails."""
    if rules["fifteen"]:
        return sets_worth(15 - value(card), table)
    if rules["ace_takes_all"] and card[0] == "A":
        return [list(table)] if table else []
    return [[other] for other in table if value(other) == value(card)] or sets_worth(value(card), table)


def primiera(pile):
    """The best card of each suit, added; 0 for a pile that misses a suit."""
    best = [max((PRIMIERA[card[0]] for card in pile if card[1] == suit), default=0) for suit in SUITS]
    return sum(best) if all(best) else 0


def category_points(piles, rules):
    """The points for cards, coins, settebello and primiera, by side."""
    categories = [
        [len(pile) for pile in piles],
        [sum(card[1] == "o" for card in pile) for pile in piles],
        [pile.count("7o") for pile in piles],
        [sum(card[0] == "7" for card in pile) if rules["most_sevens"] else primiera(pile) for pile in piles],
    ]
    winners = [results.index(max(results)) for results in categories if results.count(max(results)) == 1]
    return [winners.count(side) for side in range(len(piles))]


class Referee:
    def __init__(self, rules):
        self.rules = rules
        self.seats = list(range(rules["players"]))
        self.sides = [0, 1, 2] if len(self.seats) == 3 else [0, 1]
        self.seat = None
        self.deal_over = True
        self.over = False
        self.finished = False
        self.deal_scores = []
        self.totals = [0 for _ in self.seats]
        self.wins = None

    def pack(self):
        return list(SPANISH)

    def deal(self, deck):
        """Three cards each, singly from the seat after the dealer, then four to the table."""
        assert self.deal_over and not self.over
        assert sorted(deck) == sorted(self.pack())
        self.deck = list(deck)
        self.seat = len(self.deal_scores) % len(self.seats)
        self.order = self.seats[self.seat :] + self.seats[: self.seat]
        self.seen = [set() for _ in self.seats]
        self.public = set()
        positions = list(range(40))
        self._lay_out(positions)
        while self.rules["redeal_kings"] and sum(card[0] == "K" for card in self.table) >= 3:
            self.shuffle(positions)
            self._lay_out(positions)
        self.piles = [[] for _ in self.sides]
        self.sweeps = [0 for _ in self.sides]
        self.last_to_capture = None
        self.plays = 0
        self.deal_over = False
        if self.rules["fifteen"]:
            self._opening_fifteens()

    def hand(self, seat):
        return list(self.hands[seat])

    def hidden_from(self, seat):
        """The positions in the deck of the cards that this seat has not seen, even before a redeal."""
        return [position for position, card in enumerate(self.deck) if card not in self.seen[seat] | self.public]

    def legal(self):
        """A card must capture if it can, and else trails."""
        if self.deal_over:
            return []
        return [
            " ".join([card, *taken])
            for card in self.hands[self.seat]
            for taken in captures(card, self.table, self.rules) or [[]]
        ]

    def play(self, move):
        """A capture or a trail; then new hands, or the end of the deal, if all are empty."""
        assert move in self.legal()
        card, *taken = move.split()
        self.hands[self.seat].remove(card)
        self.public.add(card)
        self.plays += 1
        self.table.append(card)
        if taken:
            self._capture(self.seat, [card, *taken])
            if not self.table and self._may_sweep(card):
                self.sweeps[self._side(self.seat)] += 1
        self.seat = (self.seat + 1) % len(self.seats)
        self._check_position()
        if self.plays == 36:
            self._end_deal()
        elif not any(self.hands):
            self._deal_hands()

    # Dealing

    def _lay_out(self, positions):
        self.stock = [self.deck[position] for position in positions]  # the top first
        self.hands = [[] for _ in self.seats]
        self._deal_hands()
        self.table, self.stock = self.stock[:4], self.stock[4:]
        self.public.update(self.table)

    def _deal_hands(self):
        for seat in self.order * 3:
            self.hands[seat].append(self.stock.pop(0))
            self.seen[seat].update(self.hands[seat])

    def _opening_fifteens(self):
        """Under `fifteen`, the dealer takes a first table of one 15 or of two pairs of 15."""
        total, dealer = value(*self.table), self.order[-1]
        if total == 15 or (total == 30 and any(len(cards) == 2 for cards in sets_worth(15, self.table))):
            self.sweeps[self._side(dealer)] += total // 15
            self._capture(dealer, self.table)

    # Captures

    def _side(self, seat):
        """Four play as two pairs."""
        return seat % len(self.sides)

    def _capture(self, seat, cards):
        self.piles[self._side(seat)] += cards
        self.table = [card for card in self.table if card not in cards]
        self.last_to_capture = seat

    def _may_sweep(self, card):
        """Emptying the table is a sweep, but not for an ace that takes all, nor by default on the last play."""
        if self.rules["ace_takes_all"] and card[0] == "A":
            return False
        return self.plays < 36 or self.rules["last_sweep"]

    # Scores and the match

    def _end_deal(self):
        """The last side to capture takes what is left; then the deal is scored."""
        leftover = self.table
        self._capture(self.last_to_capture, leftover)
        points = category_points(self.piles, self.rules)
        self._check_deal(leftover, points)
        for side in self.sides:
            points[side] += self.sweeps[side]
            if self.rules["napola"] and {"Ao", "2o", "3o"} <= set(self.piles[side]):
                points[side] += 3
        scores = [points[self._side(seat)] for seat in self.seats]
        self.deal_scores.append(scores)
        self.totals = [total + score for total, score in zip(self.totals, scores, strict=True)]
        self.deal_over = True
        self.seat = None
        best = max(self.totals)
        if best >= self.rules["target"] and self.totals[: len(self.sides)].count(best) == 1:
            self.over = self.finished = True
            self.wins = [1 if total == best else 0 for total in self.totals]

    # Invariants

    def _check_position(self):
        piles = [*self.hands, self.table, self.stock, *self.piles]
        assert sorted(card for pile in piles for card in pile) == sorted(SPANISH)
        assert len(self.table) <= (20 if self.rules["fifteen"] else 13)

    def _check_deal(self, leftover, points):
        assert sum(len(pile) for pile in self.piles) == 40
        assert 1 <= sum(points) <= 4
        if self.rules["fifteen"]:
            assert value(*leftover) % 15 == 10
        elif not self.rules["ace_takes_all"]:
            assert value(*leftover) % 2 == 0
