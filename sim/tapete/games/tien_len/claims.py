"""Tien Len: what the rulebook claims, and how each claim is put to the test. It gives no tips; those here are ours."""

from collections.abc import Mapping
from dataclasses import replace

import polars as pl
from polars import col

from tapete.engine.cards import SUITS
from tapete.questions import DEAL, Above, Below, Fact, Figure, Never, Rises, Rows, Tip, deals, matches, moves, wins
from tapete.questions.figures import Reader
from tapete.stats.readings import Interval, Reading
from .plays import PACK, TWO, height_of

Rules = Mapping[str, object]
TWO_DEALS, INSTANT, PENALTY = {"deals": 2}, {"instant_win": True}, {"twos_penalty": True}
TRICK = (*DEAL, "trick")
INSTANT_ODDS = 0.007685
KINDS = {"four_twos": "all four 2s", "six_pairs": "six pairs", "dragon": "every rank from 3 to A"}
OUR_POINTS = "Points are on our own scale, 1 from each seat beaten."


def plays(rules: Rules | None = None) -> Rows:
    """With what came next in the trick: `answered` by any play, and `chopped` by a chop."""
    following = col("chop").shift(-1).over(TRICK)
    return (
        moves(rules).where(col("width") > 0).add(answered=following.is_not_null(), chopped=following.fill_null(False))
    )


def _holds(card: str) -> pl.Expr:
    return col("dealt") // (1 << PACK.card(card)) % 2 == 1


_CARDS = sorted(PACK.names(PACK.cards), key=lambda name: height_of(PACK.card(name)))
two_deals = deals(TWO_DEALS)
first_deals, later_deals = two_deals.where(col("deal") == 0), two_deals.where(col("deal") > 0)


def _holders(rows: Rows) -> dict[str, Figure]:
    return {card: rows.mean(pl.when(_holds(card)).then("score")) for card in _CARDS}


def _closest_gap(gaps: list[Figure]) -> Figure:
    """The least of several differences. It is over 0 only if they all are, and so is judged by its lowest bound."""

    def read(reader: Reader) -> Reading:
        readings = [gap.read(reader) for gap in gaps]
        least = min(readings, key=lambda reading: reading.value)

        def ends(z: float) -> Interval | None:
            intervals = [interval for reading in readings if (interval := reading.interval(z))]
            if len(intervals) < len(readings):
                return None
            return min(low for low, _ in intervals), min(high for _, high in intervals)

        return replace(least, replicates=None, ends=ends)

    return Figure(tuple(dict.fromkeys(tally for gap in gaps for tally in gap.tallies)), read)


def _extremes(rows: Rows, when: str) -> list[Above]:
    points = _holders(rows)
    best = _closest_gap([points["2h"] - points[card] for card in _CARDS[:-1]])
    worst = _closest_gap([points[card] - points["3s"] for card in _CARDS[1:]])
    return [
        Above(f"the margin in points of 2♥ over the best other card {when}", best, 0),
        Above(f"the margin in points of the worst other card over 3♠ {when}", worst, 0),
    ]


def _chops(rules: Rules) -> Figure:
    return deals(rules).per_deal(chops=col("chops").sum()).mean("chops")


def _openers_edge(rows: Rows) -> Figure:
    """Its share of first places, less an even share."""
    first = col("place") == 1
    return rows.add(even=1 / pl.len().over(DEAL)).where("opened").mean(first - col("even"))


def _seat_wins(seat: int, strict: bool) -> Figure:
    return matches({"strict_straights": strict}).where(col("seat") == seat).share("win")


def _opener_wins(strict: bool) -> Figure:
    return deals({"strict_straights": strict}).where("opened").share(col("place") == 1)


def _gain_from_holding_twos(rules: Rules) -> Figure:
    on, off = (deals(rules, follower=f"*:hold_twos={value}").where("follower") for value in ("true", "contrary"))
    return on.mean("score") - off.mean("score")


def _lost_to_no_chop(table: str) -> Figure:
    """Chops that are answered by anything else, or after which another seat leads though the chopper has cards."""
    rows = plays({"chop_table": table}).add(next_seat=col("seat").shift(-1).over(DEAL)).where("chop")
    lost_lead = ~col("answered") & ~col("goes_out") & (col("next_seat") != col("seat"))
    return rows.share((col("answered") & ~col("chopped")) | lost_lead)


follower = deals().where("follower")
twos = plays().where(col("height") // SUITS == TWO)
topped = col("answered") & ~col("chopped")
qualifies = pl.any_horizontal(*KINDS)
TABLES = ("southern", "classic")
TIP_FIGURES = {"its points a deal": follower.mean("score")}

FACTS = [
    Fact(
        "twos_unbeatable",
        "2s can hardly be beaten by normal play.",
        Below("the share of plays of 2s that are topped by higher 2s", twos.share(topped), 0.1),
        note="Only a higher 2 can do it without a chop, but the lower 2s often meet one.",
        also={
            **{
                f"the share topped when the highest is {card}": twos.where(
                    col("height") == height_of(PACK.card(card))
                ).share(topped)
                for card in ("2s", "2c", "2d")
            },
            "the share of plays of 2s that are chopped": twos.share("chopped"),
        },
    ),
    Fact(
        "top_card",
        "The 2 of hearts is the best card to be dealt, and the 3 of spades the worst.",
        [*_extremes(first_deals, "in a first deal"), *_extremes(later_deals, "in a later deal")],
        note="By rule they are the highest and the lowest; we test what each is worth to its holder. The 3 of spades "
        f"brings the lead in a first deal, which more than makes up for it. {OUR_POINTS}",
        also={
            f"mean points with {card} in {when}": rows.where(_holds(card)).mean("score")
            for card in ("2h", "3s")
            for when, rows in (("a first deal", first_deals), ("a later deal", later_deals))
        },
    ),
    Fact(
        "chop_wins",
        "A chop takes the trick unless it is chopped again.",
        [
            Never(f"the share of {table} chops that lose it in any other way", _lost_to_no_chop(table))
            for table in TABLES
        ],
        note="The rulebook's table of chops is lost, so we try two public ones, the southern and the classic.",
        also={
            **{f"chops a deal, {table}": _chops({"chop_table": table}) for table in TABLES},
            **{
                f"the share chopped again, {table}": plays({"chop_table": table}).where("chop").share("chopped")
                for table in TABLES
            },
            "hands dealt a pair run or a quad below the 2s": deals().share("dealt_chop"),
        },
    ),
    Fact(
        "straight_ties",
        "A straight must start higher than the one that it beats.",
        Never(
            "the share of answering straights that win on suit alone",
            plays().where(~col("lead"), col("width") == 1, col("length") > 1).share("on_suit"),
        ),
        note="The rulebook says both this and that the top card's suit breaks a tie. The conflict would matter if it "
        "moved a seat's share of wins by a point.",
        ruling="the top card's suit breaks a tie between straights",
        also={
            "the change in the first leader's win share if suits break no ties": _opener_wins(True)
            - _opener_wins(False),
            "the same change for seat 0": _seat_wins(0, True) - _seat_wins(0, False),
        },
    ),
]

VARIANTS = [
    Fact(
        "instant_win",
        "Three kinds of hand win outright.",
        [
            Never(
                "the share of deals with such a hand that no such hand wins at once",
                deals(INSTANT)
                .per_deal(due=qualifies.any(), won=(qualifies & col("instant") & (col("place") == 1)).any())
                .where("due")
                .share(~col("won")),
            ),
        ],
        kind="variant",
        note=f"The exact odds are {INSTANT_ODDS:.4%} a hand: 0.2641% for the 2s, 0.4499% for six pairs and "
        "0.0581% for 3 to A.",
        ruling="the six pairs need not run, and a quad counts as two of them",
        also={
            "the share of hands that qualify": deals(INSTANT).share(qualifies),
            **{
                f"hands with {words} that win anyway without the rule": deals({"instant_win": False})
                .where(kind)
                .share(col("place") == 1)
                for kind, words in KINDS.items()
            },
        },
    ),
    Fact(
        "twos_penalty",
        "Being caught with 2s costs extra, enough to make holding them less attractive.",
        Rises(
            "the penalty's cut in the points a deal gained by holding 2s",
            _gain_from_holding_twos({"twos_penalty": False}) - _gain_from_holding_twos(PENALTY),
        ),
        kind="variant",
        note="Holding 2s is set against playing one whenever it is the cheapest answer. Our novices drop their 2s "
        f"as soon as they might be caught, so they hardly ever pay. {OUR_POINTS}",
        ruling="a black 2 costs 1 point and a red one 2",
        also={"the share of deals with a penalty": deals(PENALTY).per_deal(paid=col("paid").sum() > 0).share("paid")},
    ),
    Fact(
        "fewer_players",
        "Two or three can play, with the same 13 cards each.",
        [
            Never(
                f"the share of {n}-player matches that do not finish",
                matches({"players": n}).share(~col("finished")),
            )
            for n in (2, 3)
        ],
        kind="variant",
        note="The rulebook overlooks that the 3 of spades may then not be dealt; we give the lead to the lowest card "
        "that is. The other figures show how the game changes.",
        also={
            f"{label}, {n} players": figure
            for n in (2, 3, 4)
            for label, figure in {
                "the first leader's edge over an even share of wins": _openers_edge(deals({"players": n})),
                "the win share gained by playing like an expert": wins("expert", {"players": n})
                - wins("novice", {"players": n}),
                "chops a deal": _chops({"players": n}),
                "deals without the 3 of spades": deals({"players": n})
                .per_deal(dealt=_holds("3s").any())
                .share(~col("dealt")),
            }.items()
        },
    ),
]

EXTRAS = [
    Tip(
        "hold_twos",
        "Keep your 2s to win the lead late.",
        {"false": "playing them whenever they suit", "contrary": "playing one whenever it is the cheapest answer"},
        kind="extra",
        note="The follower plays a 2 only when it has one to follow each of its other plays but the last, or when a "
        "rival is down to three cards.",
        also=TIP_FIGURES,
    ),
    Tip(
        "keep_shapes",
        "Pass rather than break a combination.",
        {"false": "judging each answer as usual", "contrary": "always giving the lowest answer"},
        kind="extra",
        note="Until a rival is down to three cards, the follower gives no answer that leaves it as many plays to make "
        "as before, except a chop. An expert already keeps most combinations, and breaks one only for a reason.",
        also=TIP_FIGURES,
    ),
    Fact(
        "lead_edge",
        "The lead helps, so winners keep winning.",
        Above("the last winner's edge over an even share of second deals", _openers_edge(later_deals), 0),
        kind="extra",
        also={"the share of second deals that it wins": later_deals.where("opened").share(col("place") == 1)},
    ),
]

CLAIMS = [*FACTS, *VARIANTS, *EXTRAS]
