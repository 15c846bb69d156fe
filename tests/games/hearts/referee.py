"""Hearts, played slowly from the rules. It shares no code with tapete."""

RANKS = "23456789TJQKA"
FRENCH = [rank + suit for suit in "cdhs" for rank in RANKS]

# By the number of seats in the deal; only a playoff has two.
REMOVED = {2: [], 3: ["2d"], 4: [], 5: ["2c", "2d"]}
TRICKS = {2: 26, 3: 17, 4: 13, 5: 10}
PASS_CYCLE = {3: [1, 2, 0], 4: [1, 3, 2, 0], 5: [1, 4, 0]}


def rank(card):
    return RANKS.index(card[0])


def suit(card):
    return card[1]


def points(card):
    if card == "Qs":
        return 13
    return 1 if suit(card) == "h" else 0


def lowest(seats, scores):
    return [seat for seat in seats if scores[seat] == min(scores[other] for other in seats)]


class Referee:
    def __init__(self, rules):
        self.rules = rules
        self.seats = list(range(rules["players"]))
        self.in_deal = self.seats
        self.playoff = False
        self.scoring_deals = 0
        self.seat = None
        self.deal_over = True
        self.over = False
        self.finished = False
        self.deal_scores = []
        self.totals = [0 for _ in self.seats]
        self.wins = None

    def pack(self):
        """A playoff uses the pack for the seats that are in it."""
        return [card for card in FRENCH if card not in REMOVED[len(self.in_deal)]]

    def deal(self, deck):
        assert self.deal_over and not self.over
        assert sorted(deck) == sorted(self.pack())
        self.deck = list(deck)
        self.hands = [[] for _ in self.seats]
        for position, card in enumerate(deck):
            self.hands[self.in_deal[position % len(self.in_deal)]].append(card)
        self.seen = [list(hand) for hand in self.hands]
        self.picked = [[] for _ in self.seats]
        self.played = []
        self.trick = []  # (seat, card), the lead first
        self.taken = [[] for _ in self.seats]
        self.deal_over = False
        self.passing = self._pass_distance() > 0
        self.seat = 0 if self.passing else self._first_leader()
        self._check_position()

    def hand(self, seat):
        return list(self.hands[seat])

    def hidden_from(self, seat):
        """The positions in the deck of the cards that this seat has not seen."""
        return [position for position, card in enumerate(self.deck) if card not in self.seen[seat] + self.played]

    def legal(self):
        if self.deal_over:
            return []
        hand = self.hand(self.seat)
        if self.passing:
            return hand
        if not self.played:
            return [self._lowest_club()]
        return self._follows(hand) if self.trick else self._leads(hand)

    def play(self, move):
        assert move in self.legal()
        self.hands[self.seat].remove(move)
        if self.passing:
            self._pick(move)
        else:
            self._add_to_trick(move)
        if not any(self.hands):
            self._end_deal()
        self._check_position()

    # The pass

    def _pass_distance(self):
        """A playoff has no pass."""
        if self.playoff or not self.rules["passing"]:
            return 0
        cycle = PASS_CYCLE[len(self.seats)]
        return cycle[len(self.deal_scores) % len(cycle)]

    def _pick(self, card):
        """Nobody receives until everybody has picked."""
        self.picked[self.seat].append(card)
        still_picking = [seat for seat in self.seats if len(self.picked[seat]) < 3]
        if still_picking:
            self.seat = still_picking[0]
            return
        for giver in self.seats:
            receiver = (giver + self._pass_distance()) % len(self.seats)
            self.hands[receiver] += self.picked[giver]
            self.seen[receiver] += self.picked[giver]
            self.picked[giver] = []
        self.passing = False
        self.seat = self._first_leader()

    # Tricks

    def _lowest_club(self):
        return min((card for card in self.deck if suit(card) == "c"), key=rank)

    def _first_leader(self):
        return next(seat for seat in self.seats if self._lowest_club() in self.hands[seat])

    def _suit_led(self):
        _, lead = self.trick[0]
        return suit(lead)

    def _follows(self, hand):
        """Follow suit; failing that anything, but no points on the first trick if that can be helped."""
        following = [card for card in hand if suit(card) == self._suit_led()]
        if following:
            return following
        first_trick = not any(self.taken)
        if first_trick:
            return [card for card in hand if points(card) == 0] or hand
        return hand

    def _leads(self, hand):
        """No banned suit is led, unless the hand has nothing else."""
        heart_played = any(suit(card) == "h" for card in self.played)
        queen_played = "Qs" in self.played
        banned = []
        if not (heart_played or (self.rules["queen_breaks_hearts"] and queen_played)):
            banned.append("h")
        if self.rules["queen_closes_spades"] and not queen_played:
            banned.append("s")
        return [card for card in hand if suit(card) not in banned] or hand

    def _add_to_trick(self, card):
        self.played.append(card)
        self.trick.append((self.seat, card))
        if len(self.trick) < len(self.in_deal):
            self.seat = self.in_deal[(self.in_deal.index(self.seat) + 1) % len(self.in_deal)]
            return
        _, winner = max((rank(card), seat) for seat, card in self.trick if suit(card) == self._suit_led())
        self.taken[winner] += [card for _, card in self.trick]
        self.trick = []
        self.seat = winner

    # Scores and the match

    def _scores(self):
        """The jack counts after the moon."""
        usual = [sum(points(card) for card in cards) for cards in self.taken]
        scores = [self._cost(cards) for cards in self.taken]
        if 26 in usual:
            shooter = usual.index(26)
            took_every_trick = len(self.taken[shooter]) == len(self.deck)
            prize = scores[shooter] * (2 if self.rules["sun"] and took_every_trick else 1)
            if self.rules["moon"] == "add":
                scores = [prize if seat in self.in_deal and seat != shooter else 0 for seat in self.seats]
            else:
                scores = [-prize if seat == shooter else 0 for seat in self.seats]
        for seat in self.seats:
            if self.rules["omnibus"] and "Jd" in self.taken[seat]:
                scores[seat] += int(self.rules["jack_points"])
        return scores

    def _cost(self, cards):
        hearts = [card for card in cards if suit(card) == "h"]
        return len(hearts) * int(self.rules["heart_points"]) + cards.count("Qs") * int(self.rules["queen_points"])

    def _end_deal(self):
        """Resets come before the end is tested, a tie for lowest plays off, and the deals may run out."""
        scores, totals_before = self._scores(), self.totals
        self.deal_scores.append(scores)
        self.deal_over = True
        self.seat = None
        if not self.playoff:
            self.scoring_deals += 1
            self.totals = [total + score for total, score in zip(self.totals, scores, strict=True)]
        if self.rules["exact_reset"]:
            self.totals = [0 if total == self.rules["target"] else total for total in self.totals]
        self._check_deal(scores, totals_before)

        if max(self.totals) >= self.rules["target"]:
            best = lowest(self.in_deal, scores if self.playoff else self.totals)
            if len(best) == 1 or self.rules["tie_break"] == "shared":
                self._end_match(best, finished=True)
            else:
                self.in_deal = best
                self.playoff = True
        if not self.over and len(self.deal_scores) == self.rules["max_deals"]:
            self._end_match(lowest(self.seats, self.totals), finished=False)

    def _end_match(self, winners, finished):
        self.over = True
        self.finished = finished
        self.wins = [1 / len(winners) if seat in winners else 0 for seat in self.seats]
        self._check_match()

    # Invariants

    def _check_position(self):
        piles = [*self.hands, *self.picked, *self.taken, [card for _, card in self.trick]]
        assert sorted(card for pile in piles for card in pile) == sorted(self.deck)
        assert self.deal_over or self.legal()

    def _check_deal(self, scores, totals_before):
        players = len(self.in_deal)
        assert sum(len(cards) for cards in self.taken) == TRICKS[players] * players
        assert sorted(self.played) == sorted(self.deck)
        points_taken = [sum(points(card) for card in cards) for cards in self.taken]
        assert sum(points_taken) == 26
        expected = 13 * int(self.rules["heart_points"]) + int(self.rules["queen_points"])
        if 26 in points_taken:
            expected *= players - 1 if self.rules["moon"] == "add" else -1
        if self.rules["sun"] and sum(1 for cards in self.taken if cards) == 1:
            expected *= 2
        if self.rules["omnibus"]:
            expected += int(self.rules["jack_points"])
        assert sum(scores) == expected
        if self._default_scoring():
            assert all(now >= before for now, before in zip(self.totals, totals_before, strict=True))

    def _check_match(self):
        if self._default_scoring() and self.finished:
            assert 4 <= self.scoring_deals <= 16

    def _default_scoring(self):
        defaults = {"players": 4, "target": 100, "moon": "add", "sun": False, "omnibus": False, "exact_reset": False}
        defaults |= {"heart_points": 1, "queen_points": 13}
        return all(self.rules[option] == value for option, value in defaults.items())
