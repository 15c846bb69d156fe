"""Dracula, played slowly from the rules. It shares no code with tapete."""

RANKS = "A23456789TJQK"
FRENCH = [rank + suit for suit in "cdhs" for rank in RANKS]
SEATS = [0, 1]
CELLS = [(row, column) for row in range(3) for column in range(3)]
LINES = {
    "queen": [[(row, column) for column in range(3)] for row in range(3)],
    "king": [[(row, column) for row in range(3)] for column in range(3)],
}


def value(card, way):
    """A court card counts 10 for its own way, and else 0."""
    if card[0] in "JQK":
        return 10 if card[0] == {"queen": "Q", "king": "K"}[way] else 0
    return RANKS.index(card[0]) + 1


def suit_multiplier(line, rules):
    """Only the first that applies counts."""
    suits = {card[1] for card in line}
    if len(suits) == 1:
        return rules["flush_multiplier"]
    if suits in [{"c", "s"}, {"d", "h"}]:
        return 3
    return 2 if len(suits) == 2 else 1


def rank_multiplier(line, rules):
    """Aces are low. A set holds a pair too, and the larger multiplier counts."""
    low, middle, high = sorted(RANKS.index(card[0]) for card in line)
    if low == high:
        return max(rules["set_multiplier"], rules["pair_multiplier"])
    if middle in [low, high]:
        return rules["pair_multiplier"]
    return rules["run_multiplier"] if high - low == 2 else 1


def line_score(line, way, rules):
    """Its sum times its multipliers; 0 with a vampire."""
    if "X" in line:
        return 0
    score = sum(value(card, way) for card in line) * suit_multiplier(line, rules)
    return score * rank_multiplier(line, rules) if rules["advanced"] else score


def grid_scores(grid, ways, rules):
    """One score for each of the two ways."""
    first, second = (
        sorted((line_score([grid[cell] for cell in line], way, rules) for line in LINES[way]), reverse=True)
        for way in ways
    )
    place = next((place for place in [0, 1] if first[place] != second[place]), 2)
    return [first[place], second[place]]


class Referee:
    def __init__(self, rules):
        self.rules = rules
        self.ways = ["king", "queen"] if rules["first_dealer_way"] == "queen" else ["queen", "king"]
        self.hands = [["X"], ["X"]]
        self.placed = []
        self.seat = None
        self.deal_over = True
        self.over = False
        self.finished = False
        self.deal_scores = []
        self.totals = [0, 0]
        self.wins = None

    def pack(self):
        """One shuffle serves the whole match."""
        return [] if self.deal_scores else list(FRENCH)

    def deal(self, deck):
        """Hands are made up to four, counting an unused vampire in the last deal; then the centre card."""
        assert self.deal_over and not self.over
        assert sorted(deck) == sorted(self.pack())
        if not self.deal_scores:
            self.deck = list(deck)
            self.stock = list(deck)  # the top first
        self.seat = len(self.deal_scores) % 2  # the non-dealer
        for seat in [self.seat, 1 - self.seat] * 4:
            counted = [card for card in self.hands[seat] if card != "X" or len(self.deal_scores) == 5]
            if len(counted) < 4:
                self.hands[seat].append(self.stock.pop(0))
        self.grid = {(1, 1): self.stock.pop(0)}
        self.placed.append(self.grid[1, 1])
        self.deal_over = False
        self._check_stock()

    def hand(self, seat):
        return list(self.hands[seat])

    def hidden_from(self, seat):
        """The positions in the deck of the cards that this seat has not seen."""
        return [position for position, card in enumerate(self.deck) if card not in self.hands[seat] + self.placed]

    def legal(self):
        """A card or the unused vampire, in an empty cell beside a filled one."""
        if self.deal_over:
            return []
        return [
            f"place {card} {row} {column}"
            for row, column in CELLS
            if (row, column) not in self.grid and any(abs(row - r) + abs(column - c) == 1 for r, c in self.grid)
            for card in self.hands[self.seat]
        ]

    def play(self, move):
        assert move in self.legal()
        _, card, row, column = move.split()
        self.hands[self.seat].remove(card)
        self.grid[int(row), int(column)] = card
        self.placed.append(card)
        self.seat = 1 - self.seat
        if len(self.grid) == 9:
            self._end_deal()
        self._check_position()

    def _end_deal(self):
        """By total, then by the last deal; else a draw."""
        scores = grid_scores(self.grid, self.ways, self.rules)
        self.deal_scores.append(scores)
        self.totals = [total + score for total, score in zip(self.totals, scores, strict=True)]
        self.deal_over = True
        self.seat = None
        if len(self.deal_scores) == 6:
            self.over = self.finished = True
            results = list(zip(self.totals, scores, strict=True))
            self.wins = [1 / results.count(result) if result == max(results) else 0 for result in results]
        self._check_deal(scores)

    # Invariants

    def _check_stock(self):
        deal = len(self.deal_scores) + 1
        assert len(self.stock) == (0 if deal == 6 else 52 - 9 * deal + self.placed.count("X"))

    def _check_position(self):
        assert sorted(self.hands[0] + self.hands[1] + self.stock + self.placed) == sorted([*FRENCH, "X", "X"])
        assert self.deal_over or self.legal()

    def _check_deal(self, scores):
        assert all(len(hand) <= (0 if self.over else 1) for hand in self.hands)
        if not self.rules["advanced"]:
            assert max(scores) <= 145
            swap_courts = str.maketrans("QK", "KQ")
            mirrored = {(column, row): card.translate(swap_courts) for (row, column), card in self.grid.items()}
            assert grid_scores(mirrored, self.ways, self.rules) == scores[::-1]
