"""Hearts Duel, played slowly from the rules. It shares no code with tapete."""

RANKS = "2468TQA"
PACK = [rank + suit for suit in "cdhs" for rank in RANKS]


def rank(card):
    return RANKS.index(card[0])


def suit(card):
    return card[1]


def of_suit(wanted, cards):
    return [card for card in cards if suit(card) == wanted]


def points(cards):
    return len(of_suit("h", cards)) + (13 if "Qs" in cards else 0)


def beats(second, lead):
    """Hearts are trumps."""
    if suit(second) == suit(lead):
        return rank(second) > rank(lead)
    return suit(second) == "h"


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
        return list(PACK)

    def deal(self, deck):
        """The first card and the last are dead. The lowest club that was dealt opens."""
        assert self.deal_over and not self.over
        assert sorted(deck) == sorted(self.pack())
        self.deck = list(deck)
        self.dead, self.live = [deck[0], deck[-1]], list(deck[1:-1])
        self.hands = [self.live[0::2], self.live[1::2]]
        self.opening = min(of_suit("c", self.live), key=rank)
        self.seat = 0 if self.opening in self.hands[0] else 1
        self.lead = None
        self.played = []
        self.taken = [[], []]
        self.broken = False
        self.deal_over = False
        self._check_position()

    def hand(self, seat):
        return list(self.hands[seat])

    def hidden_from(self, seat):
        """The positions in the deck of the cards that this seat has not seen."""
        return [position for position, card in enumerate(self.deck) if card not in self.hands[seat] + self.played]

    def legal(self):
        if self.deal_over:
            return []
        hand = self.hand(self.seat)
        if not self.played:
            return [self.opening]
        if self.lead:
            return of_suit(suit(self.lead), hand) or hand
        if self.broken:
            return hand
        return [card for card in hand if suit(card) != "h"] or hand

    def play(self, move):
        assert move in self.legal()
        self.hands[self.seat].remove(move)
        self.played.append(move)
        if self._breaks_hearts(move):
            self.broken = True
        if self.lead:
            self._end_trick(move)
        else:
            self.lead = move
            self.seat = 1 - self.seat
        self._check_position()

    def _breaks_hearts(self, card):
        """Any heart does. Under `void`, so does a card off suit, or a trick that leaves a hand with spades alone."""
        if suit(card) == "h":
            return True
        if self.rules["break_rule"] == "heart_played" or not self.lead:
            return False
        return suit(card) != suit(self.lead) or any(of_suit("s", hand) == hand for hand in self.hands)

    def _end_trick(self, second):
        trick = [self.lead, second]
        best = second if beats(second, self.lead) else self.lead
        assert suit(best) == "h" or not of_suit("h", trick)
        if best == self.lead:
            self.seat = 1 - self.seat
        self.taken[self.seat] += trick
        self.lead = None
        if not any(self.hands):
            self._end_deal()

    # Scores and the match

    def _scores(self):
        """A moon needs all 20 points, or under `in_play` all those that are not dead."""
        scores = [points(cards) for cards in self.taken]
        needed = points(self.live if self.rules["moon_rule"] == "in_play" else PACK)
        if needed in scores:
            return [0 if score == needed else self._cost(PACK) for score in scores]
        return [self._cost(cards) for cards in self.taken]

    def _cost(self, cards):
        return len(of_suit("h", cards)) * self.rules["heart_points"] + ("Qs" in cards) * self.rules["queen_points"]

    def _end_deal(self):
        scores = self._scores()
        self._check_deal(scores)
        self.deal_scores.append(scores)
        self.totals = [total + score for total, score in zip(self.totals, scores, strict=True)]
        self.deal_over = True
        self.seat = None
        if max(self.totals) >= self.rules["target"] and self.totals[0] != self.totals[1]:
            self.over = self.finished = True
            self.wins = [1 if total == min(self.totals) else 0 for total in self.totals]

    # Invariants

    def _check_position(self):
        piles = [*self.hands, *self.taken, self.dead, [self.lead] if self.lead else []]
        assert sorted(card for pile in piles for card in pile) == sorted(PACK)
        assert self.deal_over or self.legal()

    def _check_deal(self, scores):
        assert len(self.played) == 26
        assert self.played[0] in ["2c", "4c", "6c"]
        assert sum(points(cards) for cards in self.taken) == 20 - points(self.dead)
        top_heart = max(of_suit("h", self.live), key=rank)
        assert top_heart in self.taken[self.live.index(top_heart) % 2]
        assert min(scores) >= 0 and sum(scores) >= 5 + min(self.rules["queen_points"], 1)
