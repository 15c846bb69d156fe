"""Barbu: what the rulebook claims, and how each claim is put to the test."""

from collections.abc import Mapping

from polars import col

from tapete.questions import (
    DEAL,
    MATCH,
    Above,
    Below,
    Can,
    Fact,
    Figure,
    Never,
    Rows,
    Tip,
    Untested,
    Within,
    deals,
    largest_of,
    matches,
    moves,
)
from .contracts import DOMINO, LAST_TWO, NAMES, NO_HEARTS, NO_MEN, SERIES, SEVENTH_LAST, TRUMPS

Rules = Mapping[str, object]

LONG, SHORT, FIVE, SIX = {"version": "long"}, {"version": "short"}, {"players": 5}, {"players": 6}
WITH_MEN, WITH_SEVENTH = {**SHORT, "no_men": True}, {**SHORT, "seventh_last": True}
FREE_LONG = {**LONG, "free_trumps": True}
TWO_TWOS, UNDOUBLED = {**FIVE, "five_player_deck": "two_twos"}, {**SIX, "double_card_values": False}

PRINTED_TOTALS = dict(enumerate((-26, -30, -24, -20, -30, 65, 65)))
PLAYER_COUNTS = range(2, 7)
SEAT_MARGIN = 0.02
TWO_FULL_PACKS = 104


def _in(contract: int, rules: Rules | None = None, stop_after: int | None = None) -> Rows:
    return deals(rules, stop_after=stop_after).where(col("contract") == contract)


def _seat_wins(seat: int, rules: Rules | None = None) -> Figure:
    return matches(rules).where(col("seat") == seat).share("win")


def _seat_edge(seat: int, seats: int, rules: Rules) -> Figure:
    return matches({**rules, "players": seats}).where(col("seat") == seat).share("win") - 1 / seats


def _largest_edge(seats: int, rules: Rules) -> Figure:
    """How far from an equal share the furthest seat is, on either side."""
    edges = [_seat_edge(seat, seats, rules) for seat in range(seats)]
    return largest_of([*edges, *(-1 * edge for edge in edges)])


def _variance_shares(rules: Rules, words: str) -> dict[str, Figure]:
    """A contract's total is fixed, so a score's distance from the deal's mean is that from the contract's."""
    rows = deals(rules).add(square=(col("score") - col("score").mean().over(DEAL)) ** 2)
    return {
        f"share of the score variance from {NAMES[contract]}, {words}": rows.share(
            col("square") * (col("contract") == contract), of="square"
        )
        for contract in range(SERIES)
    }


def _negative_winners(rules: Rules) -> Figure:
    return matches(rules).where(col("win") > 0).share(col("score") < 0)


def _cards_played(rules: Rules) -> Figure:
    return deals(rules).per_match(cards=col("cards_played").sum()).mean("cards")


def _declarers_tricks(rules: Rules) -> Figure:
    return _in(TRUMPS, rules).where("declarer").mean("tricks")


def _took_both(contract: int, rules: Rules) -> Figure:
    return _in(contract, rules).per_deal(both=col("both_tricks").any()).share("both")


def _no_hearts(reading: str) -> Rows:
    return _in(NO_HEARTS, {"heart_rule": reading}, stop_after=NO_HEARTS + 1)


whole_deals = deals().per_deal(total=col("score").sum(), contract=col("contract").first())
five_handed = deals(FIVE).where("declarer")
six_handed = deals(SIX).per_match(total=col("score").sum(), cards=col("pack_cards").first())
opening_leads = moves(stop_after=NO_HEARTS + 1).where(col("contract") == NO_HEARTS, col("turn") == 0)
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
    Fact(
        "contract_totals",
        "The seven contracts total −26, −30, −24, −20, −30, +65 and +65.",
        Never(
            "the share of four-player deals with another total",
            whole_deals.share(col("total") != col("contract").replace_strict(PRINTED_TOTALS)),
        ),
    ),
    Fact(
        "negative_winner",
        "In the four-player game, the winner may have a negative total.",
        Can("the share of winners with a negative total", _negative_winners({})),
        note="With four players the contracts sum to 0, so the highest total cannot be below it. With 2, 5 or 6 "
        "players they need not.",
        also={
            f"the same in the {version} version with {players} players": _negative_winners(
                {"version": version, "players": players}
            )
            for version in ("basic", "long", "short")
            for players in PLAYER_COUNTS
            if (version, players) != ("basic", 4)
        },
    ),
    Fact(
        "two_to_six",
        "The game works for two to six players with the same rules.",
        [
            Within(f"seat {seat}'s edge in wins with {seats} players", _seat_edge(seat, seats, {}), SEAT_MARGIN)
            for seats in PLAYER_COUNTS
            for seat in range(seats)
        ],
        note="Two to six can play it; what fails is our stricter test, of even seats in the basic version. With three "
        "or more, four included, the seat that names trumps has an edge.",
        also={
            label: figure
            for seats in PLAYER_COUNTS
            for label, figure in _variance_shares({"players": seats}, f"{seats} players").items()
        },
    ),
    Fact(
        "five_player_deck",
        "Removing all the 2s suits five players.",
        Never("the share of deals with cards left over", five_handed.share(col("leftover") > 0)),
        note="48 cards do not divide by 5, so only the domino can use them all. Removing two of the 2s would do.",
        also={
            "deals with penalty cards in which one is left over": five_handed.where(
                col("contract").is_between(NO_HEARTS, LAST_TWO - 1)
            ).share("leftover_penalty"),
            "the largest seat edge": _largest_edge(5, {}),
            "the same with only two 2s removed": _largest_edge(5, TWO_TWOS),
        },
    ),
    Fact(
        "six_player_deck",
        "A second pack and doubled scores suit six players.",
        Never("the share of matches that must leave cards out", six_handed.share(col("cards") != TWO_FULL_PACKS)),
        note=f"{TWO_FULL_PACKS} cards do not divide by 6; we leave out both 2s of clubs.",
        also={"the sum of a match's scores, which is 0 with four players": six_handed.mean("total")}
        | _variance_shares(SIX, "every value doubled")
        | _variance_shares(UNDOUBLED, "cards undoubled"),
    ),
    Untested(
        "domino_rank",
        "In the domino, a card may match the rank of the card before it.",
        note="It states a rule, which no play can confirm. The rulebook's closing tip says the rank of the first card "
        "instead, and we play it so.",
    ),
    Fact(
        "hearts_like_hearts",
        "The hearts contract differs from Hearts only in the queen of spades.",
        [
            Never(
                "the share of its deals that do not open with the 2 of clubs", opening_leads.share(col("move") != "2c")
            ),
            Never(
                "the share of hands whose hearts do not all cost the same",
                _no_hearts("broken").share(col("score") != -2 * col("penalty_cards")),
            ),
        ],
        note="The declarer leads what it likes, and the ace costs as much as three other hearts.",
        also={
            label: figure
            for reading in ("broken", "only_hearts", "no_discard")
            for label, figure in (
                (f"mean trick of the first heart, {reading}", _no_hearts(reading).mean("first_heart")),
                (f"standard deviation of the scores, {reading}", _no_hearts(reading).sd("score")),
            )
        },
    ),
]

VARIANTS = [
    Fact(
        "short_is_short",
        "The short version is short enough to take an extra contract.",
        Below(
            "its cards with that contract, less half of the long version's",
            _cards_played(WITH_MEN) - 0.5 * _cards_played(LONG),
        ),
        kind="variant",
        also={
            "its cards as a fraction of the long version's": _cards_played(WITH_MEN) / _cards_played(LONG),
            "as a multiple of the basic version's": _cards_played(WITH_MEN) / _cards_played({}),
        },
    ),
    Fact(
        "no_men_scale",
        "The contract against jacks and kings fits in at −20 a card.",
        Below(
            "the spread of its scores beyond that of any other contract",
            _in(NO_MEN, WITH_MEN).sd("score") - largest_of(other_spreads),
        ),
        kind="variant",
        note="Its 160 points outweigh the other five penalties together. The spread is a standard deviation.",
        also={
            "its standard deviation": _in(NO_MEN, WITH_MEN).sd("score"),
            "matches whose winners it changes": without_the_men.share("changed"),
        },
    ),
    Fact(
        "free_trumps",
        "The long version can do without the duty to trump, as the short one does.",
        [
            Within(
                "the change in the declarer's tricks with trumps",
                _declarers_tricks(FREE_LONG) - _declarers_tricks(LONG),
                0.5,
            ),
            *(
                Within(
                    f"the change in seat {seat}'s win share",
                    _seat_wins(seat, FREE_LONG) - _seat_wins(seat, LONG),
                    SEAT_MARGIN,
                )
                for seat in range(4)
            ),
        ],
        kind="variant",
        note="Novices trump whenever they can anyway, so only the experts put it to the test.",
    ),
    Fact(
        "seventh_last",
        "The seventh and last tricks can stand in for the last two.",
        Within(
            "the relative change in the spread of that deal's scores",
            _in(SEVENTH_LAST, WITH_SEVENTH).sd("score") / _in(LAST_TWO, SHORT).sd("score") - 1,
            0.1,
        ),
        kind="variant",
        note="One seat usually takes both of the last two tricks, but seldom both of these, so less is at stake.",
        ruling="the two tricks cost 10 and 20, as the last two do",
        also={
            "deals in which one seat takes both the seventh and the last": _took_both(SEVENTH_LAST, WITH_SEVENTH),
            "deals in which one seat takes the last two": _took_both(LAST_TWO, SHORT),
        },
    ),
    Tip(
        "call_partner",
        "With six players, calling a partner is worth it.",
        {"false": "declining"},
        kind="variant",
        given="call_margin=always",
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
]

EXTRAS = [
    Fact(
        "declarer_edge",
        "The basic version is unfair, as only some seats declare trumps and the domino.",
        Above("the largest distance of a seat's win share from 25%", _largest_edge(4, {}), SEAT_MARGIN),
        kind="extra",
        note="The edge comes from naming trumps and, for an expert, from starting the domino. The rulebook does "
        "not say when the declarer changes: we change it each deal, and with one declarer the game is unfair too.",
        also={
            "the win share of seat 1, which names trumps": _seat_wins(1),
            "that of seat 2, which starts the domino": _seat_wins(2),
            "the largest distance if one seat always declares": _largest_edge(4, {"rotate_declarer": False}),
            "the largest distance in the long version": _largest_edge(4, LONG),
            "the largest distance in the short version": _largest_edge(4, SHORT),
        },
    ),
    Tip(
        "choose_by_hand",
        "In the long version, fit the contract to the hand.",
        {"false": "taking the contracts in their usual order", "contrary": "picking at random"},
        kind="extra",
        rules=LONG,
        ruling="the declarer sees its hand before it chooses",
        also={"match total": matches().where("follower").mean("score")},
    ),
    Tip(
        "long_trumps",
        "Name your longest suit as trumps.",
        {"false": "weighing length and ranks together", "contrary": "naming the suit with most high-card points"},
        kind="extra",
        note="Only one seat names trumps in a match, and its own judgement mostly picks the longest suit too.",
        also={"its score when it names trumps": follower.where("declarer", col("contract") == TRUMPS).mean("score")},
    ),
    Tip(
        "domino_hold_back",
        "In the domino, lay the cards that free your own, and hold back those that only help the others.",
        {"false": "laying by its own judgement", "contrary": "laying any card"},
        kind="extra",
        note="An expert's own judgement already holds such cards back; a novice lays from its longest suit.",
        also={"its score in the domino": follower.where(col("contract") == DOMINO).mean("score")},
    ),
]

CLAIMS = [*FACTS, *VARIANTS, *EXTRAS]
