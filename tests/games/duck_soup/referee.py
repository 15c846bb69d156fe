"""Duck Soup, played slowly from the rules. It shares no code with tapete."""

FRENCH = [rank + suit for suit in "cdhs" for rank in "23456789TJQKA"]

# The ranks of a suit in each course, the best first.
ORDER = {"duck": "A23456789TJQK", "soup": "AKQJT98765432"}


def rank(card):
    return card[0]


def suit(card):
    return card[1]


def plain_trick(lead, second, course):
    """Whether the leader wins a trick with no quack called, and its points."""
    if suit(second) != suit(lead):
        return True, 2
    return ORDER[course].index(rank(lead)) < ORDER[course].index(rank(second)), 1


def double_trick(third, fourth):
    """Whether the leader wins both tricks of a quack-quack, and their points. Height does not matter."""
    if rank(fourth) == rank(third):
        return False, 4
    return True, 3 if suit(fourth) == suit(third) else 4


class Referee:
    def __init__(self, rules):
        self.rules = rules
        self.seat = None
        self.deal_over = True
        self.over = False
        self.finished = False
        self.deal_scores = []
        self.totals = [0, 0]
        self.wins = None

    def pack(self):
        return list(FRENCH)

    def deal(self, deck):
        """The non-dealer gets the first card and leads. The top of the stock is face up."""
        assert self.deal_over and not self.over
        assert sorted(deck) == sorted(self.pack())
        self.deck = list(deck)
        self.stock = list(deck)  # the top first
        self.seat = self.leader = len(self.deal_scores) % 2
        self.hands = [[], []]
        for seat in [self.leader, 1 - self.leader] * 13:
            self.hands[seat].append(self.stock.pop(0))
        self.upcards = self.stock[:1]  # every card that has been face up
        self.played = []
        self.trick = []
        self.points = {"duck": [0, 0], "soup": [0, 0]}
        self.tricks = {"duck": 0, "soup": 0}
        self.doubled_ranks = []
        self.deal_over = False
        self._check_position()

    def hand(self, seat):
        return list(self.hands[seat])

    def hidden_from(self, seat):
        """The positions in the deck of the cards that this seat has not seen."""
        seen = self.hands[seat] + self.played + self.upcards
        return [position for position, card in enumerate(self.deck) if card not in seen]

    def legal(self):
        """Any card will do, except as the third, which must match the rank of the quack."""
        if self.deal_over:
            return []
        hand = self.hand(self.seat)
        same_rank = [card for card in hand if self.trick and rank(card) == rank(self.trick[0])]
        if len(self.trick) == 2:
            return ["duck", *same_rank]
        if len(self.trick) == 1 and self.rules["silent_quack"]:
            return hand + [f"silent {card}" for card in same_rank]
        return hand

    def play(self, move):
        assert move in self.legal()
        if move == "duck":
            self._end_trick(leader_wins=False, points=2)
        else:
            self._add_to_trick(move.removeprefix("silent "), silent=move.startswith("silent "))
        self._check_position()

    # Tricks

    def _course(self):
        """Nobody draws in mid-trick, so the stock is still as it was at the lead."""
        return "duck" if self.stock else "soup"

    def _add_to_trick(self, card, silent):
        self.hands[self.seat].remove(card)
        self.played.append(card)
        self.trick.append(card)
        self.seat = 1 - self.seat
        match self.trick:
            case [lead, second] if silent or rank(second) != rank(lead):
                self._end_trick(*plain_trick(lead, second, self._course()))
            case [_, _, third, fourth]:
                self.doubled_ranks.append(rank(third))
                self._end_trick(*double_trick(third, fourth))

    def _end_trick(self, leader_wins, points):
        """Each trick brings one draw each, the winner's first, while the stock lasts."""
        winner = self.leader if leader_wins else 1 - self.leader
        tricks = len(self.trick) // 2
        self.points[self._course()][winner] += points
        self.tricks[self._course()] += tricks
        self.trick = []
        for seat in [winner, 1 - winner] * tricks:
            if self.stock:
                self.hands[seat].append(self.stock.pop(0))
        self.upcards += self.stock[:1]
        self.seat = self.leader = winner
        if not any(self.hands):
            self._end_deal()

    # Scores and the match

    def _end_deal(self):
        scores = [self.points["duck"][seat] * self.points["soup"][seat] for seat in [0, 1]]
        self._check_deal(scores)
        self.deal_scores.append(scores)
        self.totals = [total + score for total, score in zip(self.totals, scores, strict=True)]
        self.deal_over = True
        self.seat = None
        if max(self.totals) >= self.rules["target"] and self.totals[0] != self.totals[1]:
            self.over = self.finished = True
            self.wins = [1 if total == max(self.totals) else 0 for total in self.totals]

    # Invariants

    def _check_position(self):
        assert sorted(self.hands[0] + self.hands[1] + self.stock + self.played) == sorted(FRENCH)
        assert self.deal_over or self.legal()
        if not self.trick:
            assert len(self.hands[0]) == len(self.hands[1])
            assert len(self.stock) % 2 == 0
            assert len(self.hands[0]) == 13 or not self.stock

    def _check_deal(self, scores):
        assert (self.tricks["duck"], self.tricks["soup"]) in [(13, 13), (14, 12)]
        assert all(tricks <= sum(self.points[course]) <= 2 * tricks for course, tricks in self.tricks.items())
        assert all(0 <= score <= 676 for score in scores)
        assert len(set(self.doubled_ranks)) == len(self.doubled_ranks)
