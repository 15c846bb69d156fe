"""Continental, played slowly and plainly from its rules. It shares no code with tapete.

Copies share a name, so hands, stock and pile hold positions in the deck: `self.deck[card]` is a card's name.
Melds hold names, and the searches take a hand as a sorted tuple of names, which puts its jokers last.
"""

from functools import lru_cache
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

RANKS = "A23456789TJQK"
SUITS = "cdhs"
FRENCH = [rank + suit for suit in SUITS for rank in RANKS]
POINTS = dict.fromkeys("234567", 5) | dict.fromkeys("89TJQK", 10)
SHAPES = ["nnnn", "Xnnn", "nXnn", "nnXn", "nnnX", "nXnXn"]

# The contracts, runs first.
CONTRACTS = {1: "SS", 2: "RS", 3: "RR", 4: "SSS", 5: "RSS", 6: "RRS", 7: "SSSS", 8: "RRR"}
DEALT = {1: 6, 2: 7, 3: 8, 4: 9, 5: 10, 6: 11, 7: 12, 8: 12}


class Set(NamedTuple):
    rank: str
    cards: tuple[str, ...]

    def is_legal(self, wrap):
        naturals = [card for card in self.cards if card != "X"]
        return len(self.cards) >= 3 and len(naturals) >= 2 and all(card[0] == self.rank for card in naturals)

    def lay_offs(self, card, wrap):
        """What the meld becomes, by the word of the move."""
        return {"add": Set(self.rank, (*self.cards, card))} if card[0] in [self.rank, "X"] else {}

    def joker_for(self, card):
        """The place of a joker that stands for this card, or None."""
        return self.cards.index("X") if card[0] == self.rank and "X" in self.cards else None


class Run(NamedTuple):
    suit: str
    low: int  # an index into RANKS
    cards: tuple[str, ...]

    def natural(self, place):
        return RANKS[(self.low + place) % 13] + self.suit

    def is_legal(self, wrap):
        length, jokers = len(self.cards), self.cards.count("X")
        return (
            4 <= length <= 13
            and all(card in ["X", self.natural(place)] for place, card in enumerate(self.cards))
            and "X X" not in " ".join(self.cards)
            and jokers <= (1 if length == 4 else length / 2)
            and (wrap or all(self.natural(place)[0] != "A" for place in range(1, length - 1)))
        )

    def lay_offs(self, card, wrap):
        """What the meld becomes, by the word of the move. A 13th card that fits both ends goes high."""
        ends = {
            "low": Run(self.suit, (self.low - 1) % 13, (card, *self.cards)),
            "high": Run(self.suit, self.low, (*self.cards, card)),
        }
        fits = {end: run for end, run in ends.items() if run.is_legal(wrap)}
        return {"high": fits["high"]} if len(self.cards) == 12 and "high" in fits else fits

    def joker_for(self, card):
        """The place of the joker that stands for this card, or None."""
        return next((at for at, there in enumerate(self.cards) if there == "X" and self.natural(at) == card), None)


class Core(NamedTuple):
    meld: Set | Run
    moves: list[str]
    names: set[str]


@lru_cache
def all_cores(kind, wrap):
    """Every meld that going down may lay, with the moves that lay it."""
    found = []
    if kind == "S":
        for rank in RANKS:
            for suits in combinations_with_replacement(SUITS + "X", 3):
                cards = tuple("X" if suit == "X" else rank + suit for suit in suits)
                found.append((Set(rank, cards), [f"rank {rank}", *(f"card {suit}" for suit in suits)]))
    else:
        for rank, suit in FRENCH:
            for shape in SHAPES:
                run = Run(suit, RANKS.index(rank), ())
                cards = tuple("X" if mark == "X" else run.natural(place) for place, mark in enumerate(shape))
                found.append((run._replace(cards=cards), [f"suit {suit}", f"from {rank}", f"shape {shape}"]))
    return [Core(meld, moves, set(meld.cards)) for meld, moves in found if meld.is_legal(wrap)]


def without(hand, cards):
    rest = list(hand)
    for card in cards:
        rest.remove(card)
    return tuple(rest)


def next_cores(hand, contract, wrap):
    """The cores in this hand for the first meld of the contract that let the rest of it be finished."""
    names = set(hand)
    for core in all_cores(contract[0], wrap):
        cards = core.meld.cards
        held = core.names <= names and all(hand.count(card) >= cards.count(card) for card in cards)
        if held and can_finish(without(hand, cards), contract[1:], wrap):
            yield core


@lru_cache(maxsize=50_000)
def can_finish(hand, contract, wrap):
    """Whether the hand holds these melds and a card to discard."""
    return any(next_cores(hand, contract, wrap)) if contract else len(hand) > 0


def runs_grown_from(run, hand):
    """Every way to carry a run upwards with cards of the hand, legal or not."""
    yield run
    for card in [run.natural(len(run.cards)), "X"]:
        if card in hand and len(run.cards) < 13 and (*run.cards[-1:], card) != ("X", "X"):
            yield from runs_grown_from(run._replace(cards=(*run.cards, card)), without(hand, [card]))


def whole_melds(card, hand, kind, wrap):
    """Every meld of a kind, of any length, that holds this natural card of the hand."""
    if kind == "S":
        mates = [other for other in hand if other[0] in [card[0], "X"]]
        melds = {Set(card[0], cards) for size in range(3, len(mates) + 1) for cards in combinations(mates, size)}
    else:
        melds = [run for low in range(13) for run in runs_grown_from(Run(card[1], low, ()), hand)]
    return [meld for meld in melds if card in meld.cards and meld.is_legal(wrap)]


@lru_cache(maxsize=50_000)
def can_go_out(hand, contract, wrap):
    """Whether the whole hand splits into exactly these melds."""
    naturals = [card for card in hand if card != "X"]
    if not naturals:
        return not hand and not contract
    # Whatever lies outside the suits of the runs must go into the sets, which have one rank each.
    if all(
        len({rank for rank, suit in naturals if suit not in suits}) > contract.count("S")
        for suits in combinations(SUITS, contract.count("R"))
    ):
        return False
    return any(
        can_go_out(without(hand, meld.cards), contract.replace(kind, "", 1), wrap)
        for kind in set(contract)
        for meld in whole_melds(naturals[0], hand, kind, wrap)
    )


class Referee:
    def __init__(self, rules):
        self.rules = rules
        self.wrap = rules["wrap_runs"]
        self.seats = list(range(rules["players"]))
        self.contracts = []  # one for each deal so far
        self.seat = None
        self.deal_over = True
        self.over = False
        self.finished = False
        self.deal_scores = []
        self.totals = [0 for _ in self.seats]
        self.wins = None

    def pack(self):
        packs = self.rules["decks"]
        if packs == "auto":
            packs = 2 if len(self.seats) <= 4 else 3 if len(self.seats) <= 6 else 4
        return (FRENCH + ["X"] * self.rules["jokers_per_deck"]) * int(packs)

    def deal(self, deck):
        assert self.deal_over and not self.over
        assert sorted(deck) == sorted(self.pack())
        self.deck = list(deck)
        self.hands = [[] for _ in self.seats]
        self.order = self._round_from(len(self.deal_scores))
        self.seat = min(self.order, key=lambda seat: self.totals[seat])  # the leader, should there be a plan to make
        self.deal_over = False
        if self.rules["only_contract"] != "off":
            self._set_contract(int(self.rules["only_contract"]))
        elif len(self.contracts) < 6:
            self._set_contract(len(self.contracts) + 1)
        elif len(self.contracts) == 6:
            self.step = "contract"
        else:
            self._set_contract(8 if self.contracts[-1] == 7 else 7)

    def hand(self, seat):
        return [self.deck[card] for card in self.hands[seat]]

    def hidden_from(self, seat):
        """The positions in the deck of the cards that this seat has not seen."""
        return sorted(set(range(len(self.deck))) - self.public - set(self.hands[seat]))

    def legal(self):
        """The table of decisions."""
        if self.deal_over:
            return []
        names = sorted(set(self.hand(self.seat)))
        match self.step:
            case "contract":
                return ["contract 7", "contract 8"]
            case "mode":
                return ["mode pay", "mode no_pay"]
            case "draw":
                return ["take", "draw"]
            case "buy":
                return ["buy", "pass"]
            case "act" if self.seat in self.owners:
                return [f"pick {card}" for card in names if self._places(card)] + ["stop"]
            case "act" if self.mode == "no_pay":
                out = can_go_out(self._sorted_hand(), self.contract, self.wrap)
                return (["go_out"] if out else []) + self._discards()
            case "act":
                return (["go_down"] if self._openings() else []) + self._discards()
            case "open":
                return self._openings()
            case "meld":
                return sorted({core.moves[self.moves_made] for core in self.cores})
            case "place":
                return list(self._places(self.picked))
            case "pay":
                return self._discards()

    def play(self, move):
        assert move in self.legal()
        word, _, argument = move.partition(" ")
        match word:
            case "contract":
                self._set_contract(int(argument))
            case "mode":
                self._deal_cards(argument)
            case "take":
                self.taken = self.deck[self.pile[-1]]
                self.hands[self.seat].append(self.pile.pop())
                self.step = "act"
            case "draw":
                self.buyers = [seat for seat in self._round_from(self.seat)[1:] if self._may_buy(seat)]
                self._ask_next_buyer()
            case "pass":
                self._ask_next_buyer()
            case "buy":
                self._buy()
            case "go_out":
                self._end_deal(winner=self.seat)
            case "go_down" if self.rules["swap_to_open"]:
                self.step = "open"
            case "go_down" | "no_swap":
                self._start_meld()
            case "suit" | "from" | "shape" | "rank" | "card":
                self._lay(move)
            case "pick":
                self.picked, self.step = argument, "place"
            case "add" | "low" | "high" | "swap":
                self._place(move)
            case "stop":
                self.step = "pay"
            case "discard":
                self._discard(argument)

    # The plan and the deal

    def _round_from(self, seat):
        return [(seat + step) % len(self.seats) for step in self.seats]

    def _is_last_deal(self):
        if self.rules["only_contract"] != "off":
            return True
        if self.rules["ending"] == "skip":
            return self.contracts[-1] == 8
        return len(self.contracts) == (8 if self.rules["ending"] == "order" else 7)

    def _set_contract(self, number):
        self.contracts.append(number)
        self.contract = CONTRACTS[number]
        mode = self.rules["final_mode"] if self._is_last_deal() else "pay"
        if mode != "choose":
            self._deal_cards(mode)
        elif self.rules["only_contract"] != "off":
            self._deal_cards("pay")
        else:
            self.step = "mode"

    def _deal_cards(self, mode):
        self.mode = mode
        self.stock = list(reversed(range(len(self.deck))))  # the top last, as in the pile
        cut, cutter = self.stock.pop(), self.order[-2]
        kept = self.deck[cut] == "X" and self.rules["cut_joker"]
        if kept:
            self.hands[cutter].append(cut)
        size = DEALT[self.contracts[-1]]
        for seat in self.order * size:
            if len(self.hands[seat]) < size:
                self.hands[seat].append(self.stock.pop())
        self.pile = [self.stock.pop() if kept else cut]
        self.public = {cut, *self.pile}
        self.melds = []
        self.owners = []  # the seat that laid each meld
        self.tabled = [0 for _ in self.seats]
        self.buys = [0 for _ in self.seats]
        self.turns = [0 for _ in self.seats]
        self.reshuffles = 0
        self.discarder = None
        self._start_turn(self.order[0])

    # Drawing and buying

    def _start_turn(self, seat):
        self.seat = self.on_turn = seat
        self.taken = None
        self.step = "draw"
        self._check_turn()

    def _may_buy(self, seat):
        limit = self.rules["buy_limit"]
        under_limit = limit == "none" or self.buys[seat] < int(limit)
        return under_limit and (seat != self.discarder or self.rules["buy_own_discard"])

    def _ask_next_buyer(self):
        if self.buyers:
            self.seat, self.step = self.buyers.pop(0), "buy"
        else:
            self._draw_for_the_turn()

    def _buy(self):
        self.buys[self.seat] += 1
        self.hands[self.seat].append(self.pile.pop())
        self._draw()
        if not self.deal_over:
            self._draw_for_the_turn()

    def _draw_for_the_turn(self):
        self.seat, self.step = self.on_turn, "act"
        self._draw()

    def _draw(self):
        if not self.stock:
            if self.reshuffles == self.rules["max_reshuffles"] or len(self.pile) < 2:
                self._end_deal(winner=None)
                return
            self.reshuffles += 1
            self.stock, self.pile = self.pile[:-1], self.pile[-1:]
            self.shuffle(self.stock)
        self.hands[self.seat].append(self.stock.pop())

    # Going down

    def _sorted_hand(self):
        return tuple(sorted(self.hand(self.seat)))

    def _give_up(self, name):
        """Of equal cards, one that everybody has seen goes first."""
        copies = [card for card in self.hands[self.seat] if self.deck[card] == name]
        card = next((card for card in copies if card in self.public), copies[0])
        self.hands[self.seat].remove(card)
        self.public.add(card)
        return card

    def _openings(self):
        """The ways to start going down that can be finished."""
        hand = self._sorted_hand()
        moves = ["no_swap"] if can_finish(hand, self.contract, self.wrap) else []
        if self.rules["swap_to_open"]:
            for card in sorted(set(hand)):
                if self._swaps(card) and can_finish((*without(hand, [card]), "X"), self.contract, self.wrap):
                    moves.append(f"pick {card}")
        return moves

    def _start_meld(self):
        to_lay = self.contract[self.owners.count(self.seat) :]
        self.step = "meld" if to_lay else "act"
        self.cores = list(next_cores(self._sorted_hand(), to_lay, self.wrap)) if to_lay else []
        self.moves_made = 0

    def _lay(self, move):
        """Each move narrows the cores that the seat may be laying, until one is complete."""
        self.cores = [core for core in self.cores if core.moves[self.moves_made] == move]
        self.moves_made += 1
        meld, moves, _ = self.cores[0]
        if move.startswith("shape"):
            for card in meld.cards:
                self._give_up(card)
        elif move.startswith("card"):
            self._give_up(meld.cards[self.moves_made - 2])
        if self.moves_made == len(moves):
            self.melds.append(meld)
            self.owners.append(self.seat)
            self.tabled[self.seat] += len(meld.cards)
            self._start_meld()

    # Laying off, swapping and discarding

    def _swaps(self, card):
        """What each meld would become, by move."""
        swaps = {}
        for number, meld in enumerate(self.melds):
            at = meld.joker_for(card)
            if at is not None and (isinstance(meld, Run) or self.rules["swap_from_sets"]):
                swaps[f"swap {number}"] = meld._replace(cards=(*meld.cards[:at], card, *meld.cards[at + 1 :]))
        return swaps

    def _places(self, card):
        """What each meld would become, by move."""
        places = self._swaps(card)
        if self.seat in self.owners and len(self.hands[self.seat]) >= 2:
            for number, (meld, owner) in enumerate(zip(self.melds, self.owners, strict=True)):
                if self.rules["layoff_scope"] == "any" or self.owners.index(owner) <= self.owners.index(self.seat):
                    places |= {f"{word} {number}": grown for word, grown in meld.lay_offs(card, self.wrap).items()}
        return places

    def _place(self, move):
        word, number = move.split()
        self.melds[int(number)] = self._places(self.picked)[move]
        self._give_up(self.picked)
        if word == "swap":
            elsewhere = {card for pile in [*self.hands, self.stock, self.pile] for card in pile}
            joker = next(card for card, name in enumerate(self.deck) if name == "X" and card not in elsewhere)
            self.hands[self.seat].append(joker)
        else:
            self.tabled[self.seat] += 1
        if self.seat in self.owners:
            self.step = "act"
        else:
            self._start_meld()

    def _discards(self):
        names = sorted(set(self.hand(self.seat)))
        allowed = [card for card in names if card != self.taken]
        if self.rules["aunt_rule"] and self.seat not in self.owners:
            allowed = [card for card in allowed if not any(meld.lay_offs(card, self.wrap) for meld in self.melds)]
        return [f"discard {card}" for card in allowed or names]

    def _discard(self, name):
        self.pile.append(self._give_up(name))
        self.discarder = self.seat
        self.turns[self.seat] += 1
        if not self.hands[self.seat]:
            self._end_deal(winner=self.seat)
        elif min(self.turns) == self.rules["max_turns"]:
            self._end_deal(winner=None)
        else:
            self._start_turn((self.seat + 1) % len(self.seats))

    # Scores and the match

    def _end_deal(self, winner):
        points = POINTS | {"A": self.rules["ace_points"], "X": self.rules["joker_points"]}
        scores = [0 if seat == winner else sum(points[card[0]] for card in self.hand(seat)) for seat in self.seats]
        self.deal_scores.append(scores)
        self.totals = [total + score for total, score in zip(self.totals, scores, strict=True)]
        self.deal_over = True
        self.seat = None
        self._check_cards()
        assert all(self.hands[seat] for seat in self.seats if seat != winner)
        if self._is_last_deal():
            self.over = self.finished = True
            best = min(self.totals)
            self.wins = [1 / self.totals.count(best) if total == best else 0 for total in self.totals]

    # Invariants

    def _check_cards(self):
        names = [self.deck[card] for pile in [*self.hands, self.stock, self.pile] for card in pile]
        assert sorted(names + [card for meld in self.melds for card in meld.cards]) == sorted(self.deck)
        assert all(meld.is_legal(self.wrap) for meld in self.melds)

    def _check_turn(self):
        self._check_cards()
        for seat in self.seats:
            assert len(self.hands[seat]) + self.tabled[seat] == DEALT[self.contracts[-1]] + 2 * self.buys[seat]
            own = [meld for meld, owner in zip(self.melds, self.owners, strict=True) if owner == seat]
            assert "".join("R" if isinstance(meld, Run) else "S" for meld in own) in ["", self.contract]
