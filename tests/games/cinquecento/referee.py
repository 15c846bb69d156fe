"""Cinquecento, played slowly from the rules. It shares no code with tapete."""

RANKS = "24567JNK3A"  # low to high
SUITS = "oceb"
SPANISH = [rank + suit for suit in SUITS for rank in RANKS]
POINTS = {"A": 11, "3": 10, "K": 4, "N": 3, "J": 2}
SEATS = [0, 1, 2, 3]

# What the first to the fourth declaration of a deal scores.
DECLARATIONS = {"flat": [40, 20, 20, 20], "rising": [40, 60, 80, 100], "low": [20, 40, 60, 80]}
COVER = 20

# For the invariants: what the declarations of a deal can add up to, when no cover scored.
DECLARED_SUMS = {"flat": [0, 40, 60, 80, 100], "rising": [0, 40, 100, 180, 280], "low": [0, 20, 60, 120, 200]}


def rank(card):
    return RANKS.index(card[0])


def suit(card):
    return card[1]


def points(cards):
    return sum(POINTS.get(card[0], 0) for card in cards)


def side(seat):
    return seat % 2


def partner(seat):
    return (seat + 2) % 4


def seats_from(first):
    return SEATS[first:] + SEATS[:first]


def halves(suit, hand):
    """The cards of this suit's marianna, the king and the knight, that are in the hand."""
    return [card for card in hand if card in ["K" + suit, "N" + suit]]


def winning_card(cards, trump):
    """The best trump, or else the best card of the suit led."""
    trumps = [card for card in cards if suit(card) == trump]
    return max(trumps or [card for card in cards if suit(card) == suit(cards[0])], key=rank)


class Referee:
    def __init__(self, rules):
        self.rules = rules
        self.seat = None
        self.deal_over = True
        self.over = False
        self.finished = False
        self.deal_scores = []
        self.totals = [0 for _ in SEATS]
        self.wins = None

    def pack(self):
        return list(SPANISH)

    def deal(self, deck):
        assert self.deal_over and not self.over
        assert sorted(deck) == sorted(self.pack())
        self.deck = list(deck)
        self.stock = list(deck)  # the top first
        self.leader = len(self.deal_scores) % 4
        self.hands = [[] for _ in SEATS]
        for seat in seats_from(self.leader) * 5:
            self.hands[seat].append(self.stock.pop(0))
        self.public = []
        self.piles = [[], []]
        self.bonus = [0, 0]  # by side, from declarations and covers
        self.mariannas = []  # the suits that have scored, in order
        self.covers_won = 0
        self.trump = None
        self.trick_number = 0
        self.deal_over = False
        self._start_trick()
        self._check_position()

    def hand(self, seat):
        return list(self.hands[seat])

    def hidden_from(self, seat):
        """The positions in the deck of the cards that this seat has not seen, and that no cover has given away."""
        return [position for position, card in enumerate(self.deck) if card not in self.hands[seat] + self.public]

    def legal(self):
        if self.deal_over:
            return []
        hand = self.hand(self.seat)
        if self.polled:
            return [f"declare {suit}" for suit in self._declarable(self.seat)] + ["pass"]
        if self.answering:
            return ["yes", "no"] if halves(self.asked, hand) else ["no"]
        if self.covered and side(self.seat) == side(self.leader):
            return halves(self.asked, hand)
        return hand + [f"ask {suit}" for suit in self._askable()]

    def play(self, move):
        assert move in self.legal()
        match move.split():
            case ["declare", suit]:
                self._declare(suit)
                self._start_poll()
            case ["pass"]:
                self.polled.pop(0)
            case ["ask", suit]:
                self.asked, self.answering = suit, True
            case ["yes"]:
                self.answering, self.covered = False, True
                self.public += halves(self.asked, SPANISH)
            case ["no"]:
                self.answering = False
            case [card]:
                self._add_to_trick(card)
        self._find_seat()
        self._check_position()

    # Turns

    def _about_to_play(self):
        return (self.leader + len(self.trick)) % 4

    def _find_seat(self):
        if self.deal_over:
            self.seat = None
        elif self.polled:
            self.seat = self.polled[0]
        elif self.answering:
            self.seat = partner(self.leader)
        else:
            self.seat = self._about_to_play()

    def _start_trick(self):
        self.trick_number += 1
        self.trick = []
        self.declared_now = {}  # the suit that each seat has declared in this trick
        self.asked = None  # the suit in which the leader has asked for a cover
        self.answering = self.covered = False
        assert len(self.stock) == max(0, 24 - 4 * self.trick_number)
        assert all(len(hand) == min(5, 11 - self.trick_number) for hand in self.hands)
        self._start_poll()
        self._find_seat()

    # Declarations

    def _in_time(self):
        return self.trick_number <= (6 if self.rules["extra_declaration"] else 5)

    def _declarable(self, seat):
        """A seat declares once a trick, and a suit scores once a deal."""
        if not self._in_time() or seat in self.declared_now:
            return []
        return [suit for suit in SUITS if len(halves(suit, self.hands[seat])) == 2 and suit not in self.mariannas]

    def _start_poll(self):
        """List the seats to ask before the next card. After a declaration, those that passed are asked again."""
        everybody = seats_from(self._about_to_play())
        seats = {
            "anytime": everybody,
            "own_turn": [self._about_to_play()],
            "trick_start": [] if self.trick else everybody,
            "leader": [] if self.trick or self.trick_number == 1 else [self.leader],
        }[self.rules["declare_when"]]
        self.polled = [seat for seat in seats if self._declarable(seat)]

    def _declare(self, suit):
        """When trumps can change, the declarer who plays latest in the trick sets them, whoever spoke last."""
        self.bonus[side(self.seat)] += DECLARATIONS[self.rules["declare_scores"]][len(self.mariannas)]
        self.mariannas.append(suit)
        self.declared_now[self.seat] = suit
        self.public += halves(suit, SPANISH)
        if self.trump is None or not self.rules["fixed_trump"]:
            self.trump = self.declared_now[max(self.declared_now, key=seats_from(self.leader).index)]

    # Covers

    def _askable(self):
        """The leader may ask once, while there is no trump, in a suit of which it holds one half."""
        if not self.rules["cover"] or self.trump or self.trick or self.asked:
            return []
        if not self._in_time() and not self.rules["late_cover"]:
            return []
        return [suit for suit in SUITS if len(halves(suit, self.hands[self.leader])) == 1]

    def _settle_cover(self, winner):
        """A cover scores if its side takes the trick and no declaration has made a trump meanwhile."""
        if self.covered and self.trump is None and side(winner) == side(self.leader):
            self.bonus[side(winner)] += COVER
            self.mariannas.append(self.asked)
            self.trump = self.asked
            self.covers_won += 1

    # Tricks

    def _add_to_trick(self, card):
        self.hands[self.seat].remove(card)
        self.public.append(card)
        self.trick.append(card)
        if len(self.trick) < 4:
            self._start_poll()
            return
        winner = seats_from(self.leader)[self.trick.index(winning_card(self.trick, self.trump))]
        self._settle_cover(winner)
        self.piles[side(winner)] += self.trick
        self.trick = []
        self.leader = winner
        if self.stock:
            for seat in seats_from(winner):
                self.hands[seat].append(self.stock.pop(0))
        if any(self.hands):
            self._start_trick()
        else:
            self._end_deal()

    # Scores and the match

    def _end_deal(self):
        self._check_deal()
        scores = [points(self.piles[side(seat)]) + self.bonus[side(seat)] for seat in SEATS]
        self.deal_scores.append(scores)
        self.totals = [total + score for total, score in zip(self.totals, scores, strict=True)]
        self.deal_over = True
        best = max(self.totals)
        if best >= self.rules["target"] and self.totals[0] != self.totals[1]:
            self.over = self.finished = True
            self.wins = [1 if total == best else 0 for total in self.totals]
            if self.rules["target"] >= 500 and self.rules["declare_scores"] == "flat":
                assert len(self.deal_scores) >= 3

    # Invariants

    def _check_position(self):
        piles = [*self.hands, self.stock, self.trick, *self.piles]
        assert sorted(card for pile in piles for card in pile) == sorted(SPANISH)
        assert self.deal_over or self.legal()
        assert len(set(self.mariannas)) == len(self.mariannas)
        assert (self.trump is not None) == bool(self.mariannas) == any(self.bonus)
        if self.rules["fixed_trump"] and self.mariannas:
            assert self.trump == self.mariannas[0]

    def _check_deal(self):
        assert self.trick_number == 10
        assert sum(points(pile) for pile in self.piles) == 120
        assert self.covers_won <= 1
        if not self.covers_won:
            assert sum(self.bonus) == DECLARED_SUMS[self.rules["declare_scores"]][len(self.mariannas)]
