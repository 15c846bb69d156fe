"""Barbu, played slowly from the rules. It shares no code with tapete.

Six players use two packs, so hands and piles hold positions in the deck, not names.
"""

RANKS = "23456789TJQKA"
SUITS = "cdhs"
FRENCH = [rank + suit for suit in SUITS for rank in RANKS]

SEVEN = ["no_tricks", "no_hearts", "no_queens", "no_king", "last_two", "trumps", "domino"]
STOP_EARLY = ["no_queens", "no_king", "no_men"]
HEARTS_RESTRICTED = ["no_hearts", "no_king"]

# What the domino pays, from the first seat out to the one left with cards.
PLACES = {
    2: [45, -5],
    3: [45, 20, -5],
    4: [45, 20, 5, -5],
    5: [45, 20, 5, 0, -5],
    6: [90, 40, 10, 0, 0, -10],
}

# For the invariants: what the scores add up to in a deal of each contract, and in a match without `no_men`.
SUMMED = [*SEVEN, "no_men", "basic", "long", "short"]
SUMS = {
    2: [-52, -30, -24, -20, -30, 65, 40, -160, 14, -102, 14],
    3: [-34, -30, -24, -20, -30, 85, 60, -160, 7, 21, 177],
    4: [-26, -30, -24, -20, -30, 65, 65, -160, 0, 0, 195],
    5: [-18, -28, -24, -20, -30, 45, 65, -160, -10, -50, 170],
    6: [-68, -120, -96, -80, -60, 170, 130, -640, -124, -744, 726],
    "two_twos": [-20, -30, -24, -20, -30, 50, 65, -160, -9, -45, 191],
    "cards_undoubled": [-68, -60, -48, -40, -60, 170, 130, -320, 24, 144, 874],
}


def rank(card):
    return RANKS.index(card[0])


def suit(card):
    return card[1]


def of_suit(wanted, cards):
    return [card for card in cards if suit(card) == wanted]


def removed_cards(rules):
    if rules["players"] == 5:
        return ["2c", "2d"] if rules["five_player_deck"] == "two_twos" else ["2c", "2d", "2h", "2s"]
    return ["2c"] if rules["players"] in [3, 6] else []


def schedule(rules):
    """The declarer and the contract of every deal. A contract of None is the declarer's to choose."""
    players = rules["players"]
    if rules["version"] == "long":
        contracts = [None] * 7 if rules["choose_contract"] else SEVEN
        return [(seat, contract) for seat in range(players) for contract in contracts]
    contracts = ["no_tricks", "no_hearts", "no_queens"]
    contracts += ["no_men"] if rules["no_men"] else []
    contracts += ["no_king", "seventh_last" if rules["seventh_last"] else "last_two"]
    contracts += ["trumps"] * (players if rules["version"] == "short" or players == 2 else 1)
    contracts += ["domino"]
    if rules["rotate_declarer"]:
        return [(deal % players, contract) for deal, contract in enumerate(contracts)]
    second_trumps = contracts.index("trumps") + 1 if players == 2 else None
    return [(1 if deal == second_trumps else 0, contract) for deal, contract in enumerate(contracts)]


USUAL_COSTS = {"heart_points": 2, "queen_points": 6, "king_points": 20}


def card_score(contract, card, costs=USUAL_COSTS):
    if contract == "no_hearts" and suit(card) == "h":
        return -costs["heart_points"] * (3 if card == "Ah" else 1)
    if contract == "no_queens" and card[0] == "Q":
        return -costs["queen_points"]
    if contract == "no_king" and card == "Kh":
        return -costs["king_points"]
    if contract == "no_men" and card[0] in "JK":
        return -20
    return 0


def trick_score(contract, number, last):
    """Tricks are numbered from 1 to `last`."""
    if contract == "last_two":
        return {last - 1: -10, last: -20}.get(number, 0)
    if contract == "seventh_last":
        return {7: -10, last: -20}.get(number, 0)
    return {"no_tricks": -2, "trumps": 5}.get(contract, 0)


def winning_place(trick, trump):
    """Of two equal cards, the earlier one wins."""
    return trick.index(max(of_suit(trump, trick) or of_suit(suit(trick[0]), trick), key=rank))


def forced_trump_plays(hand, trick, trump):
    """Follow a plain suit with any card. Otherwise beat the trick's trumps if possible."""
    led = suit(trick[0])
    following = of_suit(led, hand)
    if following and led != trump:
        return following
    beating = [card for card in of_suit(trump, hand) if all(rank(card) > rank(had) for had in of_suit(trump, trick))]
    return beating or following or hand


def heart_plays(hand, trick, heart_played, heart_rule):
    """In the contracts that hold hearts back. A hand of nothing but hearts is never held back."""
    not_hearts = [card for card in hand if suit(card) != "h"] or hand
    if not trick:
        return hand if heart_played and heart_rule != "only_hearts" else not_hearts
    discards = not_hearts if heart_rule == "no_discard" and not heart_played else hand
    return of_suit(suit(trick[0]), hand) or discards


def domino_plays(hand, laid, rules):
    """The first card sets the rank that opens every row. Rows grow outwards, stepping over removed cards."""
    removed = removed_cards(rules)
    if not laid:
        return [card for card in hand if all(card[0] != gone[0] for gone in removed)]
    start = laid[0][0]
    ranks = RANKS if rules["domino_ace"] == "high" else "A23456789TJQK"

    def fits(card):
        if card[0] == start:
            return True
        row = [rank + suit(card) for rank in ranks if rank + suit(card) not in removed]
        inwards = 1 if row.index(card) < row.index(start + suit(card)) else -1
        return laid.count(row[row.index(card) + inwards]) > laid.count(card)

    return [card for card in hand if fits(card)]


def shares(contract, together):
    """A called pair's joint score, as the declarer's part and the partner's."""
    if contract == "trumps":
        return together - together // 3, together // 3
    assert together % 2 == 0
    return together // 2, together // 2


class Referee:
    def __init__(self, rules):
        self.rules = rules
        self.players = rules["players"]
        self.seats = list(range(self.players))
        self.schedule = schedule(rules)
        self.declared = [[] for _ in self.seats]  # the contracts that each seat has declared
        self.seat = None
        self.deal_over = True
        self.over = False
        self.finished = False
        self.deal_scores = []
        self.totals = [0 for _ in self.seats]
        self.wins = None

    def pack(self):
        return [card for card in FRENCH if card not in removed_cards(self.rules)] * (2 if self.players == 6 else 1)

    def deal(self, deck):
        assert self.deal_over and not self.over
        assert sorted(deck) == sorted(self.pack())
        self.deck = list(deck)
        self.declarer, contract = self.schedule[len(self.deal_scores)]
        self.seat = self.declarer
        self.hands = [[] for _ in self.seats]
        self.stock = list(range(len(deck)))  # the top first; with five players it ends as the leftover
        self.contract = self.trump = self.partner = None
        self.played = []
        self.trick = []
        self.taken = [[] for _ in self.seats]
        self.winners = []  # the seat that won each trick
        self.out = []  # the seats that have laid their last domino card, in order
        self.deal_over = False
        self.step = "contract"
        self._deal_up_to(10 if self.players == 2 else len(deck) - len(deck) % self.players)
        if contract:
            self._declare(contract)
        self._check_position()

    def hand(self, seat):
        return self._names(self.hands[seat])

    def hidden_from(self, seat):
        """The positions in the deck of the cards that this seat has not seen."""
        return [card for card in range(len(self.deck)) if card not in self.hands[seat] + self.played]

    def legal(self):
        if self.deal_over:
            return []
        hand = self.hand(self.seat)
        match self.step:
            case "contract":
                return [f"contract {contract}" for contract in SEVEN if contract not in self.declared[self.seat]]
            case "trumps":
                return [f"trumps {suit}" for suit in SUITS]
            case "call":
                return [f"call {card}" for card in hand if hand.count(card) == 1] + ["pass"]
            case "domino":
                return sorted(set(domino_plays(hand, self._names(self.played), self.rules))) or ["pass"]
        return sorted(set(self._trick_plays(hand)))

    def play(self, move):
        assert move in self.legal()
        named = move.split()[-1]
        match self.step:
            case "contract":
                self._declare(named)
            case "trumps":
                self.trump = named
                self._complete_hands()
            case "call":
                if move != "pass":
                    [self.partner] = [seat for seat in self.seats if seat != self.declarer and named in self.hand(seat)]
                self.step = "tricks"
            case "domino":
                self._domino_turn(move)
            case "tricks":
                self._add_to_trick(move)
        self._check_position()

    # Cards

    def _names(self, cards):
        return [self.deck[card] for card in cards]

    def _deal_up_to(self, count):
        """Go on dealing singly from the declarer until this many cards are out."""
        while self.stock and self.stock[0] < count:
            card = self.stock.pop(0)
            self.hands[(self.declarer + card) % self.players].append(card)

    def _draw(self, seat):
        self.hands[seat].append(self.stock.pop(0))

    def _put_down(self, name):
        card = next(card for card in self.hands[self.seat] if self.deck[card] == name)
        self.hands[self.seat].remove(card)
        self.played.append(card)
        return card

    # Before the first card

    def _declare(self, contract):
        self.contract = contract
        self.declared[self.declarer].append(contract)
        if contract == "trumps":
            self.step = "trumps"
        else:
            self._complete_hands()

    def _complete_hands(self):
        """Two players go from 5 cards to 13. At a larger table, the domino needs every card dealt."""
        if self.players == 2:
            self._deal_up_to(26)
        elif self.contract == "domino":
            self._deal_up_to(len(self.deck))
        if self.contract == "domino":
            self.step = "domino"
        else:
            self.step = "call" if self.rules["call_partner"] else "tricks"

    # Tricks

    def _trick_plays(self, hand):
        trick = self._names(self.trick)
        if self.contract in HEARTS_RESTRICTED:
            heart_played = bool(of_suit("h", self._names(self.played)))
            return heart_plays(hand, trick, heart_played, self.rules["heart_rule"])
        if not trick:
            return hand
        free_trumps = self.rules["free_trumps"] or self.rules["version"] == "short" or self.players == 2
        if self.contract == "trumps" and not free_trumps:
            return forced_trump_plays(hand, trick, self.trump)
        return of_suit(suit(trick[0]), hand) or hand

    def _add_to_trick(self, name):
        self.trick.append(self._put_down(name))
        self.seat = (self.seat + 1) % self.players
        if len(self.trick) < self.players:
            return
        leader = self.seat  # the turn has gone all the way round
        self.seat = winner = (leader + winning_place(self._names(self.trick), self.trump)) % self.players
        self.winners.append(winner)
        self.taken[winner] += self.trick
        self.trick = []
        if self.players == 2 and self.contract != "trumps" and self.stock:
            self._draw(winner)
            self._draw(1 - winner)
        if not any(self.hands):
            if self.players == 5:
                self.taken[winner] += self.stock
                self.stock = []
            self._end_deal(self._trick_scores())
        elif self.contract in STOP_EARLY and not self._penalty_cards_left():
            self._end_deal(self._trick_scores())

    def _penalty_cards_left(self):
        unplayed = [card for cards in [*self.hands, self.stock] for card in self._names(cards)]
        return any(card_score(self.contract, card) for card in unplayed)

    def _trick_scores(self):
        """Six players double what tricks are worth, and by default what cards are worth too."""
        per_trick = 2 if self.players == 6 else 1
        per_card = per_trick if self.rules["double_card_values"] else 1
        piles = map(self._names, self.taken)
        scores = [per_card * sum(card_score(self.contract, card, self.rules) for card in pile) for pile in piles]
        for number, winner in enumerate(self.winners, start=1):
            scores[winner] += per_trick * trick_score(self.contract, number, len(self.winners))
        if self.partner is not None:
            together = scores[self.declarer] + scores[self.partner]
            scores[self.declarer], scores[self.partner] = shares(self.contract, together)
        return scores

    # The domino

    def _domino_turn(self, move):
        if move != "pass":
            self._put_down(move)
        elif self.stock:
            assert self.players == 2
            self._draw(self.seat)
            self._draw(self.seat)
        if not self.hands[self.seat]:
            self.out.append(self.seat)
        in_turn = self.seats[self.seat + 1 :] + self.seats[: self.seat + 1]
        still_in = [seat for seat in in_turn if self.hands[seat]]
        if len(still_in) > 1:
            self.seat = still_in[0]
        else:
            order = self.out + still_in
            self._end_deal([PLACES[self.players][order.index(seat)] for seat in self.seats])

    # The match

    def _end_deal(self, scores):
        assert sum(scores) == self._sum_of("last_two" if self.contract == "seventh_last" else self.contract)
        self.deal_scores.append(scores)
        self.totals = [total + score for total, score in zip(self.totals, scores, strict=True)]
        self.deal_over = True
        self.seat = None
        if len(self.deal_scores) == len(self.schedule):
            best = max(self.totals)
            self.over = self.finished = True
            self.wins = [1 / self.totals.count(best) if total == best else 0 for total in self.totals]
            self._check_match()

    # Invariants

    def _sum_of(self, what):
        table = self.players
        if self.rules["five_player_deck"] == "two_twos":
            table = "two_twos"
        if not self.rules["double_card_values"]:
            table = "cards_undoubled"
        pack = [card for card in FRENCH if card not in removed_cards(self.rules)]
        contracts = SEVEN * (self.players if what == "long" else 1) if what in ("basic", "long", "short") else [what]
        extra = sum(card_score(each, card, self.rules) - card_score(each, card) for each in contracts for card in pack)
        copies = 1 if self.players < 6 else 4 if self.rules["double_card_values"] else 2
        return SUMS[table][SUMMED.index(what)] + copies * extra

    def _check_position(self):
        down = [self.played] if self.step == "domino" else [self.trick, *self.taken]
        assert sorted(card for pile in [*self.hands, self.stock, *down] for card in pile) == list(range(len(self.deck)))
        assert self.deal_over or self.legal()
        if self.step == "domino" and self.played:
            self._check_domino()

    def _check_domino(self):
        laid = self._names(self.played)
        if not self.deal_over and not self.stock:
            assert any(domino_plays(self.hand(seat), laid, self.rules) for seat in self.seats)
        ranks = RANKS if self.rules["domino_ace"] == "high" else "A23456789TJQK"
        for row_suit in SUITS:
            copies = [laid.count(rank + row_suit) for rank in ranks if rank + row_suit in self.deck]
            for row in [1, 2]:
                assert " " not in "".join("x" if count >= row else " " for count in copies).strip()

    def _check_match(self):
        version, players, no_men = self.rules["version"], self.players, self.rules["no_men"]
        deals = {"basic": 8 if players == 2 else 7, "long": 7 * players, "short": 6 + players + no_men}
        assert len(self.deal_scores) == deals[version]
        assert sum(self.totals) == self._sum_of(version) + (self._sum_of("no_men") if no_men else 0)
        if version == "long":
            assert all(sorted(contracts) == sorted(SEVEN) for contracts in self.declared)
