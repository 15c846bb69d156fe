"""Mate, played slowly from the rules. It shares no code with tapete."""

RANKS = "7QKTA"  # low to high
SUITS = "dhsc"  # low to high
SINGLE_DECK = [rank + suit for suit in SUITS for rank in RANKS]
DOUBLE_DECK = [card for card in SINGLE_DECK if card[0] != "Q"] + ["Ad", "Th", "Ks", "7c"]
VALUES = {"A": 11, "T": 10, "K": 4, "Q": 3, "7": 7}
PRIVILEGED = {"none": "", "king": "K", "court": "KQ"}
FIRST_LEADERS = [0, 1, 1, 0]


def alike(card, other):
    return card[0] == other[0] or card[1] == other[1]


def answers(lead, hand, rules):
    """The answers that need no free move: by suit and failing that by rank, or the reverse for a privileged lead."""
    by_rank = [card for card in hand if card[0] == lead[0]]
    by_suit = [card for card in hand if card[1] == lead[1]]
    if lead[0] in PRIVILEGED[rules["privilege"]]:
        return by_rank or by_suit
    return by_suit or by_rank


def beats(answer, lead):
    """Rank decides within a suit, and suit within a rank. A twin does not beat the lead."""
    if answer[1] == lead[1]:
        return RANKS.index(answer[0]) > RANKS.index(lead[0])
    return SUITS.index(answer[1]) > SUITS.index(lead[1])


class Referee:
    def __init__(self, rules):
        self.rules = rules
        self.cards = DOUBLE_DECK if rules["double_deck"] else SINGLE_DECK
        self.seat = None
        self.deal_over = True
        self.over = False
        self.finished = False
        self.deal_scores = []
        self.totals = [0, 0]
        self.wins = None

    def pack(self):
        """The second hand of a round needs no shuffle."""
        return [] if len(self.deal_scores) % 2 else list(self.cards)

    def deal(self, deck):
        """The same ten cards lead first in both hands of a round, once from each seat."""
        assert self.deal_over and not self.over
        assert sorted(deck) == sorted(self.pack())
        if deck:
            self.deck = list(deck)
        self.seat = self.leader = FIRST_LEADERS[len(self.deal_scores)]
        self.hands = [[], []]
        self.hands[self.leader] = self.deck[0::2]
        self.hands[1 - self.leader] = self.deck[1::2]
        self.to_foreplace = 2 if self.rules["foreplace"] else 0  # the seats that have yet to choose
        self.foreplaced = {}  # by seat
        self.free_move = self.rules["free_move"]
        self.move_number = 1
        self.lead = None
        self.played = [[], []]
        self.deal_over = False
        self._check_position()

    def hand(self, seat):
        return list(self.hands[seat])

    def hidden_from(self, seat):
        """Both hands are open."""
        return []

    def legal(self):
        if self.deal_over:
            return []
        hand = sorted(set(self.hands[self.seat]))
        if self.to_foreplace:
            allowed = [card for card in hand if not any(alike(card, aside) for aside in self.foreplaced.values())]
            return [f"foreplace {card}" for card in allowed] + ["pass"]
        if self.lead is None:
            return hand
        if self.free_move:
            return [card for card in hand if alike(card, self.lead)]
        return answers(self.lead, hand, self.rules)

    def play(self, move):
        assert move in self.legal()
        if self.to_foreplace:
            self._foreplace(move)
        elif self.lead is None:
            self._lead(move)
        else:
            self._answer(move)
        self._check_position()

    def _foreplace(self, move):
        if move != "pass":
            self.foreplaced[self.seat] = move.removeprefix("foreplace ")
            self.hands[self.seat].remove(self.foreplaced[self.seat])
        self.to_foreplace -= 1
        self.seat = 1 - self.seat

    def _put_down(self, card):
        self.hands[self.seat].remove(card)
        self.played[self.seat].append(card)

    def _lead(self, card):
        self._put_down(card)
        self.lead = card
        self.seat = 1 - self.seat
        mated = not any(alike(held, card) for held in self.hands[self.seat])
        assert mated == (not self.legal())
        if mated:
            self._end_deal(self._mate_score())

    def _answer(self, card):
        if card not in answers(self.lead, self.hands[self.seat], self.rules):
            assert self.free_move
            self.free_move = False
        self._put_down(card)
        if beats(card, self.lead):
            self.leader = self.seat
        self.seat = self.leader
        self.lead = None
        if self.move_number == (9 if len(self.foreplaced) == 2 else 10):
            self._end_deal(0)
            return
        self.move_number += 1
        if self.move_number == 10:
            for seat in self.foreplaced:  # a card short, so it plays its ninth card again
                self.hands[seat].append(self.played[seat].pop())

    # Scores and the match

    def _mate_score(self):
        """Foreplacing adds a move to the count, but only for the seat that gives mate."""
        foreplaced = self.leader in self.foreplaced
        score = VALUES[self.lead[0]] * (self.move_number + (1 if foreplaced else 0))
        assert 3 <= score <= (121 if foreplaced else 110)
        if self.rules["overmate_double"] and foreplaced and self.move_number == 10:
            return 2 * score
        return score

    def _end_deal(self, leaders_score):
        scores = [leaders_score if seat == self.leader else 0 for seat in [0, 1]]
        self.deal_scores.append(scores)
        self.totals = [total + score for total, score in zip(self.totals, scores, strict=True)]
        self.deal_over = True
        self.seat = None
        if len(self.deal_scores) == 4:
            best = max(self.totals)
            self.over = self.finished = True
            self.wins = [1 / self.totals.count(best) if total == best else 0 for total in self.totals]

    # Invariants

    def _check_position(self):
        piles = [*self.hands, *self.played, self.foreplaced.values()]
        assert sorted(card for pile in piles for card in pile) == sorted(self.cards)
        assert self.deal_over or self.legal()
        if not self.deal_over and self.lead is None:
            for seat, hand in enumerate(self.hands):
                short = 1 if seat in self.foreplaced and self.move_number <= 9 else 0
                assert len(hand) == 11 - self.move_number - short
