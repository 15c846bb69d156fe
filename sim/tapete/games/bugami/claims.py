"""Bugami: what the rulebook claims, and how each claim is put to the test."""

from collections.abc import Mapping
from itertools import pairwise

import polars as pl
from polars import col

from tapete.questions import (
    DEAL,
    Arithmetic,
    Arm,
    Below,
    Fact,
    Figure,
    Logs,
    Rises,
    Rows,
    Tip,
    Withdrawn,
    at_best,
    deals,
    derived,
)
from .options import NEVER
from .rules import A_TRICK

PLAYER_COUNTS = range(3, 8)
MISERE_THRESHOLDS = (0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8)
DEALS_COMPARED = 8  # where arms must meet the very same deals, so that no match may end early
BID_RULES = {"lowest": "its lowest suit", "shortest": "its shortest"}
ENDLESS = {"target": 1_000_000}
TACTICS = "Tácticas"
MOST_TRICKS, MOST_BUGS = 17, 13
LEFT_OVER = {3: "three", 5: "five", 6: "six", 7: "seven"}  # the tables that leave cards over

follower = deals().add(lead=col("score") - (col("score").sum() - col("score")).over(DEAL) / (pl.len().over(DEAL) - 1))
follower = follower.where("follower")
BUG_FREE = {
    "suit bids that end with tricks and no bug": follower.where(~col("misere")).share(
        (col("tricks") > 0) & (col("bugs") == 0)
    )
}


def _same_deals(rules: Mapping[str, object], follower: str | None = None) -> Rows:
    return deals({**ENDLESS, **rules}, follower=follower, stop_after=DEALS_COMPARED)


def _bug_costs(tricks: int) -> list[int]:
    """The points lost to the first bug, to the second, and so on."""
    scores = [2 * A_TRICK * tricks, *(A_TRICK * tricks // bugs for bugs in range(1, MOST_BUGS + 1))]
    return [before - after for before, after in pairwise(scores)]


def _married(wedding: bool) -> Figure:
    return _same_deals({"shotgun_wedding": wedding}).where("shared_suit").mean("score")


def _wedding_changes(apart: Logs, married: Logs) -> pl.DataFrame:
    alone = apart.deals.filter("shared_suit").select(*DEAL, "seat", alone="score")
    return alone.join(married.deals, on=[*DEAL, "seat"]).select("match", gain=col("score") - col("alone"))


def _bidding(rule: str) -> Figure:
    return _same_deals({}, f"*:bid_rule={rule}:misere_odds={NEVER}").where("follower").mean("score")


def _either_bid(misere: Logs, suit: Logs) -> pl.DataFrame:
    """Each of the follower's hands, scored as a misère and with a suit. The rivals bid the same in both."""
    hands = misere.deals.filter("follower").select(*DEAL, "misere_chance", as_misere="score")
    return hands.join(suit.deals.filter("follower").select(*DEAL, with_suit="score"), on=DEAL)


def _best_misere_rate(players: int) -> Figure:
    rules = {"players": players, "misere_score": 100}
    arms = (Arm(rules, follower=f"*:misere_odds={odds}", stop_after=1) for odds in (0, NEVER))
    hands = derived(_either_bid, "deals", *arms)
    choices = [col("misere_chance") >= threshold for threshold in MISERE_THRESHOLDS]
    return at_best(
        (hands.mean(pl.when(bids).then("as_misere").otherwise("with_suit")), hands.share(bids)) for bids in choices
    )


def _last_trick(players: int) -> Rows:
    return _same_deals({"players": players}).where("won_last", ~col("misere"))


def _bug_free(jokers: int) -> Figure:
    return _same_deals({"jokers": jokers}).where(~col("misere"), col("tricks") > 0).share(col("bugs") == 0)


def _mean_score(jokers: int) -> Figure:
    return _same_deals({"jokers": jokers}).mean("score")


own_choice, always_hearts = _bidding("own"), _bidding("hearts")
weddings = derived(
    _wedding_changes,
    "deals",
    *(Arm({**ENDLESS, "shotgun_wedding": on}, stop_after=DEALS_COMPARED) for on in (False, True)),
)
misere_rates = {players: _best_misere_rate(players) for players in PLAYER_COUNTS}

TIPS = [
    Tip(
        "tricks_are_good",
        "Unlike in Hearts, tricks are worth winning; what hurts is bugs, the cards of your penalty suit.",
        {"contrary": "ducking whenever possible"},
        section=TACTICS,
        note="Following suit, it tries for every trick that holds none of its bugs so far. Both players want tricks "
        "anyway, so the tip is set against playing as in Hearts.",
        also=BUG_FREE,
    ),
    Tip(
        "bid_short_suit",
        "A short suit, or one with only low cards, usually makes a good penalty suit.",
        {"random": "picking at random", "longest": "picking the longest suit"},
        section=TACTICS,
        knob="bid_rule",
        on="own",
        best="own",
        note="A novice picks the suit with the fewest pips, which is a short one or a low one. An expert picks the one "
        "in which it is least likely to be stuck with a trick.",
    ),
    Tip(
        "own_cards_count",
        "Beware of winning with a card of your own penalty suit, as it counts against you.",
        {"false": "playing that suit like any other"},
        section=TACTICS,
        also=BUG_FREE,
    ),
    Tip(
        "feed_the_winner",
        "When you cannot follow suit, give whoever is winning the trick a card of their penalty suit.",
        {"false": "discarding with no thought for rivals"},
        section=TACTICS,
        given="spite=0",
        note="With the tip or without it, the player otherwise takes no account of what its rivals score.",
        also={"its deal score less the rivals' mean": follower.mean("lead")},
    ),
]

FACTS = [
    Withdrawn(
        "clean_trick_twenty",
        "A trick is worth 10, or 20 if it is clean.",
        note="It is shorthand for the scoring rule, and the next tip has the right sums. It is among the errata.",
    ),
    Arithmetic(
        "first_bug_costliest",
        "No bug costs as much as the first, which halves your score.",
        all(first > max(later) for first, *later in map(_bug_costs, range(1, MOST_TRICKS + 1))),
        section=TACTICS,
        note=f"The first costs {A_TRICK} points a trick. The second halves the score again, but that is only "
        f"{A_TRICK // 2} a trick.",
    ),
]

EXTRAS = [
    Tip(
        "bid_low_suit",
        "For your penalty suit, low cards matter more than few cards.",
        {"shortest": "picking the shortest suit"},
        kind="extra",
        knob="bid_rule",
        on="lowest",
        note="It picks the suit with the lowest top card, and a void last. The other way picks the shortest suit, "
        "unless that has nothing below the queen.",
    ),
    Tip(
        "guard_clean_sheet",
        "With tricks won and no bug, duck when somebody still to play is out of the suit.",
        {"false": "playing as usual", "contrary": "trying to win"},
        kind="extra",
        best="false",
        rivals=("expert",),
        note="The chance to follow it seldom comes, and both players mostly duck there anyway.",
        also=BUG_FREE,
    ),
    Fact(
        "chosen_suit_changes_all",
        "Choosing your penalty suit scores more than taking hearts every time.",
        Rises("the number of points a deal gained by choosing", own_choice - always_hearts),
        kind="extra",
        note="One seat picks its suit as usual, or always takes hearts. It never bids misère.",
        also={
            "its deal score when choosing": own_choice,
            "with hearts every time": always_hearts,
            **{f"with {words}": _bidding(rule) for rule, words in BID_RULES.items()},
        },
    ),
    Fact(
        "wedding_is_nasty",
        "The shotgun wedding, which makes partners of players with the same penalty suit, pays on average.",
        Rises("the number of points a deal that a player gains by a wedding", _married(True) - _married(False)),
        kind="extra",
        note="The hands and bids are the same with the rule and without it. Some players do lose by a partner's bugs, "
        "but each scores the tricks of both.",
        also={
            "married players who score more than they would alone": weddings.share(col("gain") > 0),
            "those who score less": weddings.share(col("gain") < 0),
            "deals with a wedding": _same_deals({"shotgun_wedding": True})
            .per_deal(wedding=col("shared_suit").any())
            .share("wedding"),
        },
    ),
    Fact(
        "misere_by_players",
        "The more players there are, the more hands are worth a misère.",
        [
            Rises(
                f"the rise in hands worth a misère from {fewer} players to {more}",
                misere_rates[more] - misere_rates[fewer],
            )
            for fewer, more in pairwise(PLAYER_COUNTS)
        ],
        kind="extra",
        players=("expert",),
        note="One seat plays the first deal both as a misère and with a suit. Its best rate is that of the "
        "threshold on its estimated chance that scores most; the intervals take that threshold as given.",
        ruling="a misère scores 100 if it is made and 0 if not",
        also={f"hands worth a misère with {players} players": rate for players, rate in misere_rates.items()},
    ),
    Fact(
        "last_trick_trap",
        "With cards left over, the last trick costs its winner points on average.",
        [
            Below(
                f"the mean worth of the last trick to its winner, with {words} players,",
                _last_trick(players).mean("last_trick_gain"),
            )
            for players, words in LEFT_OVER.items()
        ],
        kind="extra",
        note="The cards left over go with it. It costs points even with four players, who leave none.",
        also={
            f"the points that it costs with {words}": -1 * _last_trick(players).mean("last_trick_gain")
            for players, words in ((3, "three players"), (4, "four, who leave nothing over"))
        },
    ),
    Fact(
        "jokers_lower_scores",
        "Jokers lower the scores and make clean deals rarer.",
        [
            Rises("the fall in the mean deal score with four jokers", _mean_score(0) - _mean_score(4)),
            Rises("the fall in the share of trick winners with no bug", _bug_free(0) - _bug_free(4)),
        ],
        kind="extra",
        note="Four jokers make a fourteenth trick; fewer make a leftover.",
        also={
            "the mean deal score with no jokers": _mean_score(0),
            "with four jokers": _mean_score(4),
            "trick winners with no bug, with no jokers": _bug_free(0),
            "the same with four": _bug_free(4),
        },
    ),
]

CLAIMS = [*TIPS, *FACTS, *EXTRAS]
