"""Bravado: what the rulebook claims, and how each claim is put to the test."""

from polars import col

from tapete.questions import (
    AtLeast,
    Below,
    Can,
    Fact,
    Figure,
    Never,
    Sweep,
    Tip,
    Untested,
    Within,
    deals,
    matches,
    moves,
    wins,
)

LONGEST_COUNTED = 2000  # a median beyond this reads as this, which can only understate a long game
CROWDED = (5, 6)
GIVES_WAY = "The rule gives way when the follower remembers its next card, and does not hold back its last one."

flips = moves().where(col("rank") > 0)
is_black_numeral = ~col("red") & col("rank").is_between(2, 10)


def _median(column: str, **rules: object) -> Figure:
    return deals(rules).quantile(col(column).clip(upper_bound=LONGEST_COUNTED))


def _edge(seat: int, players: int) -> Figure:
    return matches({"players": players}).where(col("seat") == seat).share("win") - 1 / players


FACTS = [
    Fact(
        "pure_nerve",
        "It is all nerve: skill counts for little.",
        Below(
            "the win share of one expert against two beginners",
            wins("expert"),
            1 / 3 + 0.05,
        ),
        players=("novice",),
        note="An even share is a third. The beginners never chicken out, and stop a run at 12. The expert remembers "
        "every card picked up, which few people can, and most of its edge comes from that.",
        also={"the same with no memory": wins("expert:memory_pays=false")},
    ),
    Fact(
        "extra_card_harmless",
        "It does not matter that some players are dealt one more card.",
        [
            Within(f"the edge of seat {seat} of {players} over an even share of wins", _edge(seat, players), 0.02)
            for players in (3, *CROWDED)
            for seat in range(players)
        ],
        note="Seats count from 0, and the first ones get the extra cards. An edge also comes from the order of play, "
        "as seat 0 opens with two flips: four players have equal stacks, yet their seats differ too.",
        also={f"the edge of seat {seat} of 4": _edge(seat, 4) for seat in range(4)},
    ),
    Fact(
        "reds_never_bust",
        "Red cards never bust.",
        Never("the share of busts made by a card acting as red", flips.where("bust").share("acts_red")),
        note="A red jack that copies a black card is black for the moment, and can bust.",
        also={"busts made by such a jack": flips.where("bust").share("red")},
    ),
    Fact(
        "safe_at_20",
        "At 20 after a king, only an ace, a court card, a joker or a red card is safe.",
        Never(
            "the share of flips after a king that break this rule",
            moves({"jokers": 2}).where(col("rank") > 0, "after_king").share(col("bust") != is_black_numeral),
        ),
        also={
            f"flips that bust from {total}": flips.where(col("total") == total).share("bust") for total in range(12, 21)
        },
    ),
    Fact(
        "five_too_fast",
        "With five or more players the game can be too quick.",
        [
            Below(
                f"a player's count of turns with {players} playing, less half that with 3,",
                _median("turns", players=players) - 0.5 * _median("turns", players=3),
            )
            for players in CROWDED
        ],
        note="Too quick is taken to mean under half the turns that each of three players gets, going by medians.",
        also={f"a player's median turns at a table of {n}": _median("turns", players=n) for n in (3, 4, *CROWDED)},
    ),
    Fact(
        "chicken_at_11",
        "You may chicken out from a total of 11 because a flip could bust from there.",
        Can("the share of flips at 11 that bust", flips.where(col("total") == 11).share("bust")),
        note="No card adds more than 10, so the first total that can bust is 12.",
        ruling="an ace counts 1, as in the author's current rules",
    ),
    Untested("faster_is_better", "The faster it is played, the better.", note="It is about enjoyment."),
]

VARIANTS = [
    Fact(
        "two_decks",
        "With five or more players, two packs stop the game being too quick.",
        [
            AtLeast(
                f"the number of turns added for each of {players} players, beyond a 50% rise,",
                _median("turns", players=players, decks=2) - 1.5 * _median("turns", players=players),
            )
            for players in CROWDED
        ],
        kind="variant",
        note="A cure is taken to mean at least half as many turns again for each player, going by medians.",
        also={
            f"a player's median turns at a table of {n} with two packs": _median("turns", players=n, decks=2)
            for n in CROWDED
        },
    ),
    Fact(
        "pass_left",
        "Passing each 21 to the left slows a crowded game, and may suit smaller tables too.",
        [
            *(
                AtLeast(
                    f"the number of flips added to a game of {players}, beyond a 20% rise,",
                    _median("flips", players=players, pass_21_left=True) - 1.2 * _median("flips", players=players),
                )
                for players in CROWDED
            ),
            *(
                Below(
                    f"the share of games of {players} that never end",
                    matches({"players": players, "pass_21_left": True}).share(~col("finished")),
                    0.01,
                )
                for players in (2, 3, 4)
            ),
        ],
        kind="variant",
        note="Slowing it is taken to mean at least a fifth more flips, going by medians.",
        also={
            f"the median flips in a game of {n}, {words} the rule": _median("flips", players=n, pass_21_left=passed)
            for n in CROWDED
            for passed, words in ((True, "with"), (False, "without"))
        },
    ),
]

EXTRAS = [
    Tip(
        "chicken_small_piles",
        "Chicken out only when the series is short.",
        {"false": "judging each flip as usual", "contrary": "always flipping"},
        kind="extra",
        note="From a total of 15, the follower chickens out of three cards or fewer and flips on any more. An expert "
        f"otherwise chickens out of longer series too, for the run that it gets. {GIVES_WAY}",
    ),
    Tip(
        "press_the_run",
        "In a run, go on past the safe totals, to 18.",
        {"false": "judging each flip as usual", "contrary": "stopping at 12"},
        kind="extra",
        note=f"A novice otherwise stops at 12, and an expert weighs the odds of each flip. {GIVES_WAY}",
        given="stop_at=18",
        sweep=Sweep("stop_at", range(12, 21), "total at which a run stops"),
    ),
    Tip(
        "memory_pays",
        "Remember the cards that are picked up.",
        {"false": "treating every card as random"},
        kind="extra",
        note="The follower's memory is perfect, for its rivals' stacks as well as its own.",
        ruling="picked-up cards go under a stack in the order played, unshuffled",
    ),
]

CLAIMS = [*FACTS, *VARIANTS, *EXTRAS]
