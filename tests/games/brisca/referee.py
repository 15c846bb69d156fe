"""Brisca, played slowly from the rules. It shares no code with tapete."""

RANKS = "24567JNK3A"  # low to high
SUITS = "oceb"
SPANISH = [rank + suit for suit in SUITS for rank in RANKS]
POINTS = {"A": 11, "3": 10, "K": 4, "N": 3, "J": 2}

# The rank of the trump that buys an up-card of each rank. Nothing buys the two.
PRICE = dict.fromkeys("A3KNJ", "7") | dict.fromkeys("7654", "2")

# The card points from which a win counts as two games.
ROUT = {"margin": 111, "score": 101}


def rank(card):
    return RANKS.index(card[0])


def suit(card):
    return card[1]


def points(cards):
    return sum(POINTS.get(card[0], 0) for card in cards)


def side(seat):
    return seat % 2


def winning_card(cards, trump):
    """The best trump, or else the best card of the suit led."""
    trumps = [card for card in cards if suit(card) == trump]
    return max(trumps or [card for card in cards if suit(card) == suit(cards[0])], key=rank)


def games_won(pile, rules):
    """What a side scores for the cards that it took."""
    if rules["rout"] != "off" and points(pile) >= ROUT[rules["rout"]]:
        return 2
    if points(pile) == 60 and rules["tie_by_cards"]:
        return 1 if len(pile) > 20 else 0
    return 1 if points(pile) > 60 else 0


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
        return list(SPANISH)

    def deal(self, deck):
        assert self.deal_over and not self.over
        assert sorted(deck) == sorted(self.pack())
        self.deck = list(deck)
        self.stock = list(deck)  # the top first
        self.leader = self.seat = len(self.deal_scores) % len(self.seats)
        self.hands = [[] for _ in self.seats]
        for seat in self._from(self.leader) * 3:
            self.hands[seat].append(self.stock.pop(0))
        self.dealt = [list(hand) for hand in self.hands]
        self.public = []
        if self.rules["rotating_trump"]:
            self.trump = SUITS[len(self.deal_scores) % 4]
        else:
            self.stock.append(self.stock.pop(0))
            self.trump = suit(self._up_card())
            self.public.append(self._up_card())
        self.trick = []
        self.piles = [[], []]
        self.winners = []  # the seat that won each trick
        self.exchanges = 0
        self.asking = False  # between a trick and its draws, a seat is offered the up-card
        self.deal_over = False
        self._check_position()

    def hand(self, seat):
        return list(self.hands[seat])

    def hidden_from(self, seat):
        """The positions in the deck of the cards that this seat has not seen, and that no signal tells it about."""
        known = self.hands[seat] + self.public
        if self.rules["show_hands"]:
            known += self.dealt[(seat + 2) % 4]
        for other in self._signallers(seat):
            known += self.hands[other]
        return [position for position, card in enumerate(self.deck) if card not in known]

    def legal(self):
        """Any card may be played at any time."""
        if self.deal_over:
            return []
        if self.asking:
            return ["exchange", "pass"]
        if self.rules["exchange_anytime"] and self._may_exchange(self.seat):
            return [*self.hand(self.seat), "exchange"]
        return self.hand(self.seat)

    def play(self, move):
        assert move in self.legal()
        if move == "exchange":
            self._exchange()
            if self.asking:
                self._offer_up_card()
        elif move == "pass":
            self._next_trick()
        else:
            self._add_to_trick(move)
        self._check_position()

    # Seats

    def _from(self, first):
        return self.seats[first:] + self.seats[:first]

    def _signallers(self, seat):
        """The seats whose signals this seat reads."""
        if len(self.seats) == 2 or self.rules["signals"] == "off":
            return []
        return self.seats if self.rules["signals"] == "public" else [(seat + 2) % 4]

    # The up-card

    def _up_card(self):
        """It lies under the stock until it is drawn."""
        return self.stock[-1] if self.stock and not self.rules["rotating_trump"] else None

    def _price(self):
        """The card that buys the up-card, if one does."""
        up_card = self._up_card()
        if not self.rules["exchange"] or up_card is None or up_card[0] not in PRICE:
            return None
        return PRICE[up_card[0]] + self.trump

    def _may_exchange(self, seat):
        """The right comes from the trick just won, or under `exchange_anytime` from any trick of the deal."""
        winners = self.winners if self.rules["exchange_anytime"] else self.winners[-1:]
        if self.rules["partner_exchange"]:
            has_right = any(side(winner) == side(seat) for winner in winners)
        else:
            has_right = seat in winners
        return has_right and self._price() in self.hands[seat]

    def _offer_up_card(self):
        """Only one seat can hold the price, so its pass ends the offer."""
        buyers = [seat for seat in self.seats if self._may_exchange(seat)]
        if buyers:
            self.asking = True
            [self.seat] = buyers
        else:
            self._next_trick()

    def _exchange(self):
        given, taken = self._price(), self._up_card()
        assert rank(given) < rank(taken)
        self.hands[self.seat].remove(given)
        self.hands[self.seat].append(taken)
        self.stock[-1] = given
        self.public.append(given)
        self.exchanges += 1

    # Tricks

    def _add_to_trick(self, card):
        self.hands[self.seat].remove(card)
        self.public.append(card)
        self.trick.append(card)
        if len(self.trick) < len(self.seats):
            self.seat = (self.seat + 1) % len(self.seats)
            return
        best = winning_card(self.trick, self.trump)
        assert best == "A" + self.trump or "A" + self.trump not in self.trick
        self.leader = self._from(self.leader)[self.trick.index(best)]
        self.winners.append(self.leader)
        self.piles[side(self.leader)] += self.trick
        self.trick = []
        if any(self.hands):
            self._offer_up_card()
        else:
            self._end_deal()

    def _next_trick(self):
        """The winner draws first and leads."""
        self.asking = False
        self.seat = self.leader
        assert bool(self.stock) == (len(self.winners) <= {2: 17, 4: 7}[len(self.seats)])
        if self.stock:
            for seat in self._from(self.leader):
                assert len(self.stock) > 1 or side(seat) != side(self.leader)
                self.hands[seat].append(self.stock.pop(0))

    # Scores and the match

    def _end_deal(self):
        scores = [games_won(self.piles[side(seat)], self.rules) for seat in self.seats]
        self._check_deal(scores)
        self.deal_scores.append(scores)
        self.totals = [total + score for total, score in zip(self.totals, scores, strict=True)]
        self.deal_over = True
        self.seat = None
        if max(self.totals) >= self.rules["target"]:
            assert min(self.totals) < self.rules["target"]
            self.over = self.finished = True
            self.wins = [1 if total == max(self.totals) else 0 for total in self.totals]

    # Invariants

    def _check_position(self):
        piles = [*self.hands, self.stock, self.trick, *self.piles]
        assert sorted(card for pile in piles for card in pile) == sorted(SPANISH)
        assert self._up_card() is None or suit(self._up_card()) == self.trump
        assert self.exchanges <= 2
        if not self.trick and not self.asking:
            tricks_left = 40 // len(self.seats) - len(self.winners)
            assert all(len(hand) == min(3, tricks_left) for hand in self.hands)

    def _check_deal(self, scores):
        assert len(self.winners) == {2: 20, 4: 10}[len(self.seats)]
        assert sum(points(pile) for pile in self.piles) == 120
        assert sum(len(pile) for pile in self.piles) == 40
        assert min(scores) == 0
        assert max(scores) > 0 or points(self.piles[0]) == 60
