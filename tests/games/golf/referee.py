"""Golf, played slowly and plainly from its rules. It shares no code with tapete.

Several packs repeat names, so every pile holds positions in the deck: `self.deck[card]` is a card's name.
"""

FRENCH = [rank + suit for suit in "cdhs" for rank in "A23456789TJQK"]
VALUES = {"A": 1, "2": -2, "T": 10, "J": 10, "Q": 10} | {str(pips): pips for pips in range(3, 10)}

# By the size of the grid.
OPENING_FLIPS = {4: 2, 6: 2, 9: 3}
COLUMNS = {4: [[0, 2], [1, 3]], 6: [[0, 3], [1, 4], [2, 5]], 9: [[0, 3, 6], [1, 4, 7], [2, 5, 8]]}
ROWS = {4: [[0, 1], [2, 3]], 6: [[0, 1, 2], [3, 4, 5]], 9: [[0, 1, 2], [3, 4, 5], [6, 7, 8]]}
DIAGONALS = {4: [[0, 3], [1, 2]], 9: [[0, 4, 8], [2, 4, 6]]}


def packs(rules):
    if rules["decks"] != "auto":
        return int(rules["decks"])
    if rules["grid"] == 9:
        return 1 if rules["players"] <= 3 else 2 if rules["players"] <= 6 else 3
    return 1 if rules["players"] <= 4 else 2


def grid_score(grid, rules):
    ranks = [card[0] for card in grid]
    lines = list(COLUMNS[len(grid)])
    if rules["rows_cancel"]:
        lines += ROWS[len(grid)]
    if rules["diagonals_cancel"]:
        lines += DIAGONALS[len(grid)]
    cancelled = [slot for line in lines if len({ranks[slot] for slot in line}) == 1 for slot in line]
    values = VALUES | {"K": int(rules["king_value"]), "X": int(rules["joker_value"])}
    return sum(values[rank] for slot, rank in enumerate(ranks) if slot not in cancelled)


class Referee:
    def __init__(self, rules):
        self.rules = rules
        self.seats = list(range(rules["players"]))
        self.slots = list(range(rules["grid"]))
        self.seat = None
        self.deal_over = True
        self.over = False
        self.finished = False
        self.deal_scores = []
        self.totals = [0 for _ in self.seats]
        self.wins = None

    def pack(self):
        return (FRENCH + (["X", "X"] if self.rules["jokers"] else [])) * packs(self.rules)

    def deal(self, deck):
        assert self.deal_over and not self.over
        assert sorted(deck) == sorted(self.pack())
        self.deck = list(deck)
        self.seat = len(self.deal_scores) % len(self.seats)
        self.stock = list(reversed(range(len(deck))))  # the top last, as in the pile
        self.grids = [[] for _ in self.seats]
        for _ in self.slots:
            for seat in self.seats[self.seat :] + self.seats[: self.seat]:
                self.grids[seat].append(self.stock.pop())
        self.pile = [self.stock.pop()]
        self.public = set(self.pile)
        self.seen = [set(grid[2:4] if self.rules["knock"] else []) for grid in self.grids]
        self.face_down = [list(self.slots) for _ in self.seats]
        self.opening = not self.rules["knock"]
        self.held = None
        self.may_toss = False
        self.turns = [0 for _ in self.seats]
        self.closer = None
        self.deal_over = False

    def hand(self, seat):
        return [self.deck[card] for card in self.grids[seat]]

    def hidden_from(self, seat):
        """The positions in the deck of the cards that this seat has not seen."""
        return sorted(set(range(len(self.deck))) - self.public - self.seen[seat])

    def legal(self):
        if self.deal_over:
            return []
        face_down = self.face_down[self.seat]
        if self.opening:
            return [f"flip {slot}" for slot in face_down]
        if self.held is None:
            return ["draw", "take"] + (["knock"] if self.rules["knock"] and self.closer is None else [])
        tosses = ["toss"] if self.rules["knock"] else [f"toss {slot}" for slot in face_down]
        return [f"swap {slot}" for slot in self.slots] + (tosses if self.may_toss else [])

    def play(self, move):
        assert move in self.legal()
        match move.split():
            case ["flip", slot]:
                self._flip(int(slot))
            case ["draw"]:
                self._draw()
            case ["take"]:
                self.held, self.may_toss = self.pile.pop(), False
            case ["swap", slot]:
                grid = self.grids[self.seat]
                grid[int(slot)], self.held = self.held, grid[int(slot)]
                if not self.rules["knock"]:
                    self._turn_up(int(slot))
                self._discard()
            case ["toss", slot]:
                self._turn_up(int(slot))
                self._discard()
            case ["toss"]:
                self._discard()
            case ["knock"]:
                self.closer = self.seat
                self._end_turn()
        self._check_position()

    # Turns

    def _next_seat(self):
        return (self.seat + 1) % len(self.seats)

    def _turn_up(self, slot):
        self.face_down[self.seat] = [other for other in self.face_down[self.seat] if other != slot]
        self.public.add(self.grids[self.seat][slot])

    def _flip(self, slot):
        self._turn_up(slot)
        left_down = len(self.slots) - OPENING_FLIPS[len(self.slots)]
        if len(self.face_down[self.seat]) == left_down:
            self.seat = self._next_seat()
            self.opening = len(self.face_down[self.seat]) > left_down

    def _draw(self):
        if not self.stock:
            self.stock, self.pile = self.pile[:-1], self.pile[-1:]
            self.shuffle(self.stock)
        self.held, self.may_toss = self.stock.pop(), not self.rules["strict_swap"]
        self.seen[self.seat].add(self.held)

    def _discard(self):
        self.pile.append(self.held)
        self.public.add(self.held)
        self.held = None
        if self.closer is None and not self.face_down[self.seat]:
            self.closer = self.seat
        self._end_turn()

    def _end_turn(self):
        self.turns[self.seat] += 1
        self.seat = self._next_seat()
        capped = self.closer is None and min(self.turns) == self.rules["max_turns"]
        if capped or self.seat == self.closer:
            self._end_deal()

    # Scores and the match

    def _scores(self):
        scores = [grid_score(self.hand(seat), self.rules) for seat in self.seats]
        if self.rules["closer_penalty"] and self.closer is not None:
            standing = list(scores)
            if self.rules["closer_lead"] == "total":
                standing = [total + score for total, score in zip(self.totals, scores, strict=True)]
            if standing[self.closer] > min(standing) and scores[self.closer] > 0:
                scores[self.closer] *= 2
        return scores

    def _end_deal(self):
        scores = self._scores()
        self._check_deal(scores)
        self.deal_scores.append(scores)
        self.totals = [total + score for total, score in zip(self.totals, scores, strict=True)]
        self.deal_over = True
        self.seat = None
        if len(self.deal_scores) == self.rules["holes"]:
            self.over = self.finished = True
            best = min(self.totals)
            self.wins = [1 / self.totals.count(best) if total == best else 0 for total in self.totals]

    # Invariants

    def _check_position(self):
        piles = [*self.grids, self.stock, self.pile, [] if self.held is None else [self.held]]
        assert sorted(card for pile in piles for card in pile) == list(range(len(self.deck)))
        if self.held is None and not self.deal_over:
            assert self.pile
            assert self.face_down[self.seat]

    def _check_deal(self, scores):
        assert max(self.turns) - min(self.turns) <= 1
        if self.closer is not None and not self.rules["knock"]:
            assert self.turns[self.closer] >= {4: 2, 6: 4, 9: 6}[len(self.slots)]
        defaults = {"grid": 6, "jokers": False, "king_value": 0, "rows_cancel": False, "closer_penalty": False}
        if all(self.rules[option] == value for option, value in defaults.items()):
            assert all(-6 <= score <= 60 for score in scores)
