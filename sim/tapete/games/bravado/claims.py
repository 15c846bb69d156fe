"""Bravado: what the rulebook claims, and how each claim is put to the test."""

from polars import col

from tapete.questions import Fact, Figure, Rises, Sweep, Tip, Untested, Withdrawn, Within, deals, matches, wins

LONGEST_COUNTED = 2000  # a longer game counts as this many flips, which can only understate it
CARDS = 52
CROWDED = {5: "five", 6: "six"}
DEALING, VARIANTS_HEADING = "Reparto", "Variantes"
GIVES_WAY = "The rule gives way when the follower remembers its next card, and does not hold back its last one."
UNSHUFFLED = "picked-up cards go under a stack in the order played, unshuffled"

flips = col("flips").clip(upper_bound=LONGEST_COUNTED)
with_memory, without_memory = wins("expert"), wins("expert:memory_pays=false")


def _typical_flips(**rules: object) -> Figure:
    return deals(rules).quantile(flips)


def _mean_flips(**rules: object) -> Figure:
    return deals(rules).mean(flips)


def _seat_wins(seat: int, **rules: object) -> Figure:
    return matches(rules).where(col("seat") == seat).share("win")


def _extra_card_edge(players: int) -> Figure:
    return matches({"players": players}).where(col("seat") < CARDS % players).share("win") - 1 / players


FACTS = [
    Fact(
        "extra_card_harmless",
        "An extra card does not matter, provided that those who get one play first.",
        [
            Within(f"the edge in wins of a player with an extra card, {words} playing,", _extra_card_edge(n), 0.02)
            for n, words in {3: "three", **CROWDED}.items()
        ],
        section=DEALING,
        note="The edge is over an even share. It counts the card and the earlier turn together, as the rulebook does.",
    ),
    Fact(
        "five_too_fast",
        "With five or more players the game may be too quick.",
        [
            Rises(
                f"the fall in a typical game's flips from three players to {words}",
                _typical_flips(players=3) - _typical_flips(players=n),
            )
            for n, words in CROWDED.items()
        ],
        section=VARIANTS_HEADING,
        note="Play shows that it is quicker; whether that is too quick is a matter of taste. Typical means the median.",
        also={
            f"a typical game's flips with {words} players": _typical_flips(players=n)
            for n, words in {3: "three", **CROWDED}.items()
        },
    ),
    Untested(
        "faster_is_better",
        "Its inventor finds it best when played fast.",
        section=DEALING,
        note="It is about enjoyment.",
    ),
    Withdrawn("reds_never_bust", "Red cards never bust.", note="It is a rule, which the tests of our code check."),
    Withdrawn(
        "safe_at_20",
        "At 20 after a king, only an ace, a court card, a joker or a red card is safe.",
        note="It is a worked example of the rules, which the tests of our code check.",
    ),
    Withdrawn(
        "chicken_at_11",
        "You may chicken out from a total of 11.",
        note="It is a rule, and the rulebook gives no reason for it. The first total from which a flip can bust is 12.",
    ),
]

VARIANTS = [
    Fact(
        "two_decks",
        "A second pack is one way to lengthen a game for five or more.",
        [
            Rises(
                f"the number of flips added to a typical game for {words}",
                _typical_flips(players=n, decks=2) - _typical_flips(players=n),
            )
            for n, words in CROWDED.items()
        ],
        kind="variant",
        section=VARIANTS_HEADING,
        note="Typical means the median.",
        also={
            "a typical game's flips with five players": _typical_flips(players=5),
            "the same with two packs": _typical_flips(players=5, decks=2),
            "the same with one pack, passing each 21 to the left": _typical_flips(players=5, pass_21_left=True),
        },
    ),
    Fact(
        "pass_left",
        "Passing each 21 to the left is another way to lengthen a game for five or more.",
        [
            Rises(
                f"the mean number of flips added to a game for {words}",
                _mean_flips(players=n, pass_21_left=True) - _mean_flips(players=n),
            )
            for n, words in CROWDED.items()
        ],
        kind="variant",
        section=VARIANTS_HEADING,
        note="A few long games weigh on the mean, so the medians are given too. That smaller tables may also like the "
        "rule is a matter of taste.",
        also={
            f"the median flips in a game for {words}, {how} the rule": _typical_flips(players=n, pass_21_left=passed)
            for n, words in CROWDED.items()
            for passed, how in ((False, "without"), (True, "with"))
        },
    ),
]

EXTRAS = [
    Fact(
        "pure_nerve",
        "Without a memory for the cards, skill counts for less.",
        Rises("the win share that one good player loses with no memory", with_memory - without_memory),
        kind="extra",
        players=("novice",),
        note="The rulebook calls it a game of nerve, with one decision. An even share is a third. The beginners never "
        "chicken out, and the good player remembers every card picked up, which few people can.",
        ruling=UNSHUFFLED,
        also={
            "a good player's wins with a perfect memory": with_memory,
            "with no memory": without_memory,
            "with a perfect memory, if picked-up cards are shuffled": wins("expert", {"shuffle_pickup": True}),
        },
    ),
    Fact(
        "more_cards_first",
        "Playing early is an advantage, so it helps to make up for an extra card.",
        Rises(
            "the first player's lead in wins over the last, with four equal stacks,",
            _seat_wins(0, players=4) - _seat_wins(3, players=4),
        ),
        kind="extra",
        note="The rulebook has those with an extra card play first. To show what the card costs the same seat, one "
        "joker is added, which gives the first of four players a fourteenth card.",
        also={
            "the first player's wins": _seat_wins(0, players=4),
            "the last player's wins": _seat_wins(3, players=4),
            "the first player's wins with an extra card": _seat_wins(0, players=4, jokers=1),
        },
    ),
    Tip(
        "chicken_small_piles",
        "Chicken out only when the series is short.",
        {"contrary": "always flipping"},
        kind="extra",
        best="false",
        note="From a total of 15, the follower chickens out of three cards or fewer and flips on any more. An expert "
        f"otherwise chickens out of longer series too, for the run that it gets. {GIVES_WAY}",
    ),
    Tip(
        "press_the_run",
        "In a run, go on past the safe totals, to 18.",
        {"contrary": "stopping at 12"},
        kind="extra",
        best="false",
        note=f"A novice otherwise stops at 12, and an expert weighs the odds of each flip. {GIVES_WAY}",
        given="stop_at=18",
        sweep=Sweep("stop_at", range(12, 21, 2), "total at which a run stops"),
    ),
    Tip(
        "memory_pays",
        "Remember the cards that are picked up.",
        {"false": "treating every card as random"},
        kind="extra",
        by_heart=True,
        note="The follower's memory is perfect, for its rivals' stacks as well as its own.",
        ruling=UNSHUFFLED,
    ),
]

CLAIMS = [*FACTS, *VARIANTS, *EXTRAS]
