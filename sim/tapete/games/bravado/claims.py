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
)  # fmt: skip

LONGEST_COUNTED = 2000  # a median beyond this reads as this, which can only understate a long game
CROWDED = (5, 6)

flips = moves().where(col("rank") > 0)
is_black_numeral = ~col("red") & col("rank").is_between(2, 10)


def _median(column: str, **rules: object) -> Figure:
    return deals(rules).quantile(col(column).clip(upper_bound=LONGEST_COUNTED))


CLAIMS = [
    Fact(
        "pure_nerve",
        "It is all nerve: skill counts for little.",
        Below(
            "the win share of one expert among players who never chicken out and stop at 12",
            wins("expert"),
            1 / 3 + 0.05,
        ),
        players=("novice",),
        note="An even share is a third. The expert has a perfect memory for picked-up cards, which few people "
        "do; the figures also give one with none.",
        also={"the same with no memory": wins("expert:memory_pays=false")},
    ),
    Fact(
        "extra_card_harmless",
        "It does not matter that some players are dealt one more card.",
        [
            Within(
                f"the edge of seat {seat} of {players} over an even share of wins",
                matches({"players": players}).where(col("seat") == seat).share("win") - 1 / players,
                0.02,
            )
            for players in (3, *CROWDED)
            for seat in range(players)
        ],
        note="A seat's edge also comes from its place in the order of play.",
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
            "the share of such flips that go otherwise",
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
                f"the median turns of a player with {players}, less half of those with 3,",
                _median("turns", players=players) - 0.5 * _median("turns", players=3),
            )
            for players in CROWDED
        ],
        also={f"the median turns of a player with {n}": _median("turns", players=n) for n in (3, 4, *CROWDED)},
    ),
    Fact(
        "two_decks",
        "Two packs cure a game that is too quick.",
        [
            AtLeast(
                f"the median turns of a player with {players} and two packs, less one and a half times those with one,",
                _median("turns", players=players, decks=2) - 1.5 * _median("turns", players=players),
            )
            for players in CROWDED
        ],
        kind="variant",
    ),
    Fact(
        "pass_left",
        "Passing a 21 to the left also cures it, and may suit smaller tables.",
        [
            *(
                AtLeast(
                    f"the median flips with {players} players, less 1.2 times those without the rule,",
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
    ),
    Fact(
        "chicken_at_11",
        "From a total of 11 there is a bust to chicken out of.",
        Can("the share of flips at 11 that bust", flips.where(col("total") == 11).share("bust")),
        note="No card adds more than 10, so the first total that can bust is 12.",
    ),
    Untested("faster_is_better", "The faster it is played, the better.", note="It is about enjoyment."),
    Tip(
        "chicken_small_piles",
        "Chicken out only when the series is short.",
        {"false": "judging each flip as usual", "contrary": "always flipping"},
        kind="extra",
    ),
    Tip(
        "press_the_run",
        "In a run, go on past the safe totals, to 18.",
        {"false": "judging each flip as usual", "contrary": "stopping at 12"},
        kind="extra",
        given="stop_at=18",
        sweep=Sweep("stop_at", range(12, 21), "total at which a run stops"),
    ),
    Tip(
        "memory_pays",
        "Remember the cards that are picked up.",
        {"false": "treating every card as random"},
        kind="extra",
    ),
]
