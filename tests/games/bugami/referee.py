"""Bugami, played slowly from the rules. It shares no code with tapete.

Jokers are all alike, so hands and piles hold positions in the deck, not names.
"""

RANKS = "23456789TJQKA"
SUITS = "cdhs"
FRENCH = [rank + suit for suit in SUITS for rank in RANKS]
JOKER = "X"
MISERE = "misere"


def rank(card):
    return RANKS.index(card[0])


def suit(card):
    return None if card == JOKER else card[1]


def playable(hand, trick):
    """Follow suit if possible. A joker follows no suit, and when led it asks for none."""
    if not trick or trick[0] == JOKER:
        return hand
    return [card for card in hand if suit(card) == suit(trick[0])] or hand


def winning_place(trick):
    """A joker wins when it is led, and never otherwise."""
    if trick[0] == JOKER:
        return 0
    return trick.index(max((card for card in trick if suit(card) == suit(trick[0])), key=rank))


def bugs_in(cards, bid):
    return sum(card == JOKER or suit(card) == bid for card in cards)


def score(bid, tricks, bugs, rules):
    if bid == MISERE:
        return rules["misere_fail_score"] if tricks else rules["misere_score"]
    if not tricks:
        return rules["no_trick_score"]
    return 10 * tricks // bugs if bugs else 20 * tricks


class Referee:
    def __init__(self, rules):
        self.rules = rules
        self.players = rules["players"]
        self.seats = list(range(self.players))
        self.seat = None
        self.deal_over = True
        self.over = False
        self.finished = False
        self.deal_scores = []
        self.totals = [0 for _ in self.seats]
        self.wins = None

    def pack(self):
        return FRENCH + [JOKER] * self.rules["jokers"]

    def deal(self, deck):
        assert self.deal_over and not self.over
        assert sorted(deck) == sorted(self.pack())
        self.deck = list(deck)
        self.seat = len(self.deal_scores) % self.players
        self.hands = [[] for _ in self.seats]
        self.leftover = list(range(len(deck)))
        for seat in (self.seats[self.seat :] + self.seats[: self.seat]) * (len(deck) // self.players):
            self.hands[seat].append(self.leftover.pop(0))
        self.bids = [None for _ in self.seats]
        self.played = []
        self.trick = []
        self.taken = [[] for _ in self.seats]
        self.tricks = [0 for _ in self.seats]
        self.deal_over = False
        self._check_position()

    def hand(self, seat):
        return self._names(self.hands[seat])

    def hidden_from(self, seat):
        """The positions in the deck of the cards that this seat has not seen."""
        return [card for card in range(len(self.deck)) if card not in self.hands[seat] + self.played]

    def legal(self):
        if self.deal_over:
            return []
        if None in self.bids:
            return [f"bid {bid}" for bid in [*SUITS, MISERE]]
        return sorted(set(playable(self.hand(self.seat), self._names(self.trick))))

    def play(self, move):
        """Bids and cards both go once round the table, which brings the turn back to the leader."""
        assert move in self.legal()
        if None in self.bids:
            self.bids[self.seat] = move.removeprefix("bid ")
        else:
            card = next(card for card in self.hands[self.seat] if self.deck[card] == move)
            self.hands[self.seat].remove(card)
            self.played.append(card)
            self.trick.append(card)
        self.seat = (self.seat + 1) % self.players
        if len(self.trick) == self.players:
            self._end_trick()
        self._check_position()

    def _names(self, cards):
        return [self.deck[card] for card in cards]

    def _end_trick(self):
        """The last trick brings the leftover with it, which holds bugs but is no trick."""
        self.seat = winner = (self.seat + winning_place(self._names(self.trick))) % self.players
        self.tricks[winner] += 1
        self.taken[winner] += self.trick
        self.trick = []
        if not any(self.hands):
            self.taken[winner] += self.leftover
            self.leftover = []
            self._end_deal()

    # Scores and the match

    def _group(self, seat):
        """The seats whose tricks and bugs count for this one. Misère bidders never marry."""
        if self.rules["shotgun_wedding"] and self.bids[seat] != MISERE:
            return [other for other in self.seats if self.bids[other] == self.bids[seat]]
        return [seat]

    def _score(self, seat):
        bid, group = self.bids[seat], self._group(seat)
        tricks = sum(self.tricks[member] for member in group)
        bugs = sum(bugs_in(self._names(self.taken[member]), bid) for member in group)
        result = score(bid, tricks, bugs, self.rules)
        assert bugs <= (13 + self.rules["jokers"] if tricks else 0)
        assert bid == MISERE or not tricks or 0 <= result <= 20 * tricks
        return result

    def _end_deal(self):
        """The match needs one leader, at the target or over it, unless the deals run out first."""
        scores = [self._score(seat) for seat in self.seats]
        self._check_deal(scores)
        self.deal_scores.append(scores)
        self.totals = [total + score for total, score in zip(self.totals, scores, strict=True)]
        self.deal_over = True
        self.seat = None
        best = max(self.totals)
        self.finished = best >= self.rules["target"] and self.totals.count(best) == 1
        self.over = self.finished or len(self.deal_scores) == self.rules["max_deals"]
        if self.over:
            self.wins = [1 / self.totals.count(best) if total == best else 0 for total in self.totals]

    # Invariants

    def _check_position(self):
        piles = [*self.hands, self.leftover, self.trick, *self.taken]
        assert sorted(card for pile in piles for card in pile) == list(range(len(self.deck)))
        assert self.deal_over or self.legal()

    def _check_deal(self, scores):
        taken = [card for pile in self.taken for card in self._names(pile)]
        assert sum(self.tricks) == len(self.deck) // self.players
        assert len(taken) == 52 + self.rules["jokers"]
        assert all(sum(suit(card) == each for card in taken) == 13 for each in SUITS)
        assert all(scores[member] == scores[seat] for seat in self.seats for member in self._group(seat))
        if all(self.rules[option] >= 0 for option in ["misere_score", "misere_fail_score", "no_trick_score"]):
            assert min(scores) >= 0
