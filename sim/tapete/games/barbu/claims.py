"""Barbu: what the rulebook claims, and how each claim is put to the test."""

from collections.abc import Mapping

from polars import col

from tapete.questions import (
    MATCH,
    Arithmetic,
    Can,
    Fact,
    Figure,
    Never,
    Rises,
    Rows,
    Tip,
    Withdrawn,
    Within,
    deals,
    largest_of,
    matches,
)
from .contracts import DOMINO, LAST_TWO, NO_MEN, SERIES, SEVENTH_LAST, TRUMPS

Rules = Mapping[str, object]

LONG, SHORT, FIVE, SIX = {"version": "long"}, {"version": "short"}, {"players": 5}, {"players": 6}
WITH_MEN, WITH_SEVENTH = {**SHORT, "no_men": True}, {**SHORT, "seventh_last": True}
FREE_LONG = {**LONG, "free_trumps": True}

INTRODUCTION, SCORING, VERSIONS = "Cómo jugar barbú", "Conteo de puntos", "Las diferentes versiones"
WITHOUT_TWOS, TWO_FULL_PACKS = 48, 104
NAMES_TRUMPS, STARTS_DOMINO = 1, 2  # the seats that do, of four in the basic version


def _in(contract: int, rules: Rules | None = None) -> Rows:
    return deals(rules).where(col("contract") == contract)


def _seat_wins(seat: int, rules: Rules | None = None) -> Figure:
    return matches(rules).where(col("seat") == seat).share("win")


def _cards_played(rules: Rules) -> Figure:
    return deals(rules).per_match(cards=col("cards_played").sum()).mean("cards")


def _declarers_tricks(rules: Rules) -> Figure:
    return _in(TRUMPS, rules).where("declarer").mean("tricks")


def _took_both(contract: int, rules: Rules) -> Figure:
    return _in(contract, rules).per_deal(both=col("both_tricks").any()).share("both")


other_spreads = [_in(contract, WITH_MEN).sd("score") for contract in range(SERIES)]
_OWN_DEALS = (*MATCH, "seat")
without_the_men = (
    deals(WITH_MEN)
    .add(final=col("score").sum().over(_OWN_DEALS))
    .where(col("contract") == NO_MEN)
    .add(others=col("final") - col("score"))
    .per_match(changed=((col("final") == col("final").max()) != (col("others") == col("others").max())).any())
)
follower = deals().where("follower")
calling = follower.where("declarer", col("contract") != DOMINO)

FACTS = [
    Withdrawn(
        "contract_totals",
        "The seven contracts total −26, −30, −24, −20, −30, +65 and +65.",
        note="These are the scoring rules, which the tests of our code check.",
    ),
    Fact(
        "negative_winner",
        "A player may win with a negative total, by being the nearest to zero.",
        Can(
            "the share of winners with a negative total, in the long version for two,",
            matches({**LONG, "players": 2}).where(col("win") > 0).share(col("score") < 0),
        ),
        section=SCORING,
        ruling="the domino pays two players +45 and −5",
        note="It cannot happen with four players, whose scores sum to 0 or more.",
    ),
    Fact(
        "two_to_six",
        "It is meant for four, but a match can be played with two to six.",
        [
            Never(
                f"the share of matches for {seats} that cannot be finished",
                matches({"players": seats}).share(~col("finished")),
            )
            for seats in range(2, 7)
        ],
        section=INTRODUCTION,
        players=("novice",),
        ruling="cards that do not divide among the players are set aside",
        note="We look for a match that cannot be finished. Whether the seats are even is another question.",
    ),
    Arithmetic(
        "five_player_deck",
        "With the 2s taken out, the usual rules serve for five players.",
        WITHOUT_TWOS % 5 == 0,
        section=VERSIONS,
        note=f"Those rules deal the whole pack, and {WITHOUT_TWOS} cards do not divide by 5. Taking out only two of "
        "the 2s would do.",
    ),
    Arithmetic(
        "six_player_deck",
        "With a second pack and doubled scores, the usual rules serve for six players.",
        TWO_FULL_PACKS % 6 == 0,
        section=VERSIONS,
        note=f"Those rules deal every card, and {TWO_FULL_PACKS} do not divide by 6. We leave out both 2s of clubs.",
    ),
    Withdrawn(
        "domino_rank",
        "In the domino, a card may match the rank of the card before it.",
        note="It is a rule, which the rulebook words in two ways. That is among the errata.",
    ),
    Withdrawn(
        "hearts_like_hearts",
        "The hearts contract is played like Hearts, but the queen of spades does not count.",
        note="It is a rule. The rulebook itself gives the other differences: who leads, and what the ace costs.",
    ),
]

VARIANTS = [
    Fact(
        "short_is_short",
        "The short version is brief enough to leave room for an optional extra contract.",
        Rises(
            "the number of cards that it saves on the long version, even with that contract,",
            _cards_played(LONG) - _cards_played(WITH_MEN),
        ),
        kind="variant",
        section=VERSIONS,
        also={
            "cards played in the short version with that contract": _cards_played(WITH_MEN),
            "in the long version": _cards_played(LONG),
        },
    ),
]

EXTRAS = [
    Fact(
        "no_men_scale",
        "At −20 a card, the contract against jacks and kings swings scores more than any other.",
        Rises(
            "the spread of its scores beyond that of any other contract",
            _in(NO_MEN, WITH_MEN).sd("score") - largest_of(other_spreads),
        ),
        kind="extra",
        note="Its 160 points outweigh the other five penalties together. The spread is a standard deviation.",
        also={
            "its standard deviation": _in(NO_MEN, WITH_MEN).sd("score"),
            "matches whose winners it changes": without_the_men.share("changed"),
        },
    ),
    Fact(
        "free_trumps",
        "Dropping the duty to trump changes the declarer's tricks by under half a trick.",
        Within(
            "the change in the declarer's tricks with trumps",
            _declarers_tricks(FREE_LONG) - _declarers_tricks(LONG),
            0.5,
        ),
        kind="extra",
        players=("expert",),
        note="It is played in the long version. Novices trump whenever they can anyway, so only experts are watched.",
        also={"its tricks with the duty": _declarers_tricks(LONG), "without it": _declarers_tricks(FREE_LONG)},
    ),
    Fact(
        "seventh_last",
        "Penalising the seventh and last tricks swings scores less than penalising the last two.",
        Rises(
            "the fall in the spread of that deal's scores",
            _in(LAST_TWO, SHORT).sd("score") - _in(SEVENTH_LAST, WITH_SEVENTH).sd("score"),
        ),
        kind="extra",
        note="One player usually takes both of the last two tricks, but seldom both of these. The spread is a standard "
        "deviation.",
        ruling="the two tricks cost 10 and 20, as the last two do",
        also={
            "deals in which one player takes both the seventh and the last": _took_both(SEVENTH_LAST, WITH_SEVENTH),
            "deals in which one player takes the last two": _took_both(LAST_TWO, SHORT),
        },
    ),
    Tip(
        "call_partner",
        "With six players, call a partner when you declare.",
        {"false": "playing alone"},
        kind="extra",
        given="call_margin=always",
        rivals=("expert",),
        rules={**SIX, "call_partner": True},
        note="It always calls: its highest single trump, or else its lowest single card.",
        also={
            f"its score declaring {contract} with a {strength} hand": calling.where(kind, hand).mean("score")
            for contract, kind in (
                ("a negative contract", col("contract") != TRUMPS),
                ("trumps", col("contract") == TRUMPS),
            )
            for strength, hand in (("weak", col("hand_edge") < 0), ("strong", col("hand_edge") >= 0))
        },
    ),
    Fact(
        "declarer_edge",
        "If each contract is played once, the player who names trumps is ahead.",
        Rises("that player's edge over an even share of wins", _seat_wins(NAMES_TRUMPS) - 1 / 4),
        kind="extra",
        ruling="the declarer changes with each deal",
        note="The rulebook picks one dealer, and moves the deal only in its long version. If one player declares every "
        "contract, the seats are uneven too.",
        also={
            "the wins of the player who names trumps": _seat_wins(NAMES_TRUMPS),
            "of the player who starts the domino": _seat_wins(STARTS_DOMINO),
            "of a player who declares every contract": _seat_wins(0, {"rotate_declarer": False}),
        },
    ),
    Tip(
        "choose_by_hand",
        "In the long version, fit the contract to the hand.",
        {"false": "keeping to the usual order", "contrary": "picking at random"},
        kind="extra",
        rules=LONG,
        rivals=("expert",),
        ruling="the declarer sees its hand before it chooses each contract",
        also={"match total": matches().where("follower").mean("score")},
    ),
    Tip(
        "long_trumps",
        "Name your longest suit as trumps.",
        {"false": "weighing length and ranks together", "contrary": "going by high cards"},
        kind="extra",
        best="false",
        rivals=("expert",),
        note="Only one seat names trumps in a match, and its own judgement mostly picks the longest suit too.",
        also={"its score when it names trumps": follower.where("declarer", col("contract") == TRUMPS).mean("score")},
    ),
    Tip(
        "domino_hold_back",
        "In the domino, lay cards that free your own, and hold back those that only help others.",
        {"false": "choosing cards as usual", "contrary": "laying any card"},
        kind="extra",
        best="false",
        followers=("expert",),
        note="An expert's own judgement already holds such cards back.",
        also={"its score in the domino": follower.where(col("contract") == DOMINO).mean("score")},
    ),
]

CLAIMS = [*FACTS, *VARIANTS, *EXTRAS]
