"""Bugami: what the rulebook claims, and how each claim is put to the test."""

from collections.abc import Mapping
from itertools import pairwise

import polars as pl
from polars import col

from tapete.questions import (
    DEAL,
    Above,
    Arm,
    AtLeast,
    Below,
    Fact,
    Figure,
    Logs,
    Never,
    Rises,
    Rows,
    Tip,
    at_best,
    deals,
    derived,
    largest_of,
)
from .options import NEVER
from .rules import A_TRICK

PLAYER_COUNTS = range(3, 8)
MISERE_THRESHOLDS = (0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8)
DEALS_COMPARED = 8  # where arms must meet the very same deals, so that no match may end early
BID_RULES = {"lowest": "its lowest suit", "shortest": "its shortest", "longest": "its longest", "random": "any suit"}
ENDLESS = {"target": 1_000_000}

with_tricks = deals().where(~col("misere"), col("tricks") > 0)
follower = deals().add(lead=col("score") - (col("score").sum() - col("score")).over(DEAL) / (pl.len().over(DEAL) - 1))
follower = follower.where("follower")
BUG_FREE = {
    "suit bids that end with tricks and no bug": follower.where(~col("misere")).share(
        (col("tricks") > 0) & (col("bugs") == 0)
    )
}


def _same_deals(rules: Mapping[str, object], follower: str | None = None) -> Rows:
    return deals({**ENDLESS, **rules}, follower=follower, stop_after=DEALS_COMPARED)


def _drop(bugs: int) -> Figure:
    """In points a trick, from one more bug than this."""
    before, after = (with_tricks.where(col("bugs") == n).mean(col("score") / col("tricks")) for n in (bugs, bugs + 1))
    return before - after


def _married(wedding: bool) -> Figure:
    return _same_deals({"shotgun_wedding": wedding}).where("shared_suit").mean("score")


def _wedding_changes(apart: Logs, married: Logs) -> pl.DataFrame:
    alone = apart.deals.filter("shared_suit").select(*DEAL, "seat", alone="score")
    return alone.join(married.deals, on=[*DEAL, "seat"]).select("match", gain=col("score") - col("alone"))


def _bidding(rule: str, misere_odds: int | str = NEVER) -> Figure:
    return _same_deals({}, f"*:bid_rule={rule}:misere_odds={misere_odds}").where("follower").mean("score")


def _best_bidding(misere_odds: int | str = NEVER) -> Figure:
    return largest_of(_bidding(rule, misere_odds) for rule in ("own", "shortest", "lowest"))


def _either_bid(misere: Logs, suit: Logs) -> pl.DataFrame:
    """Each of the follower's hands, scored as a misère and with a suit. The rivals bid the same in both."""
    hands = misere.deals.filter("follower").select(*DEAL, "misere_chance", as_misere="score")
    return hands.join(suit.deals.filter("follower").select(*DEAL, with_suit="score"), on=DEAL)


def _best_misere_rate(players: int, score: int = 100) -> Figure:
    rules = {"players": players, "misere_score": score}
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


best_rule = _best_bidding()
always_hearts = _bidding("hearts")
weddings = derived(
    _wedding_changes,
    "deals",
    *(Arm({**ENDLESS, "shotgun_wedding": on}, stop_after=DEALS_COMPARED) for on in (False, True)),
)
misere_rates = {players: _best_misere_rate(players) for players in PLAYER_COUNTS}

TIPS = [
    Tip(
        "tricks_are_good",
        "Unlike in Hearts, tricks are worth winning; only bugs, the cards of your own penalty suit, hurt.",
        {"contrary": "ducking whenever it can"},
        note="Following suit, it tries for every trick that holds none of its bugs so far. Both players want tricks "
        "anyway, so the tip is set against playing as in Hearts.",
        also=BUG_FREE,
    ),
    Tip(
        "guard_clean_sheet",
        "Guard against the first bug: with clean tricks won, duck when a seat still to play is out of the suit.",
        {"false": "playing as usual", "contrary": "trying to win"},
        note="The chance to follow it seldom comes, and both players mostly duck there anyway.",
        also=BUG_FREE,
    ),
    Tip(
        "bid_short_suit",
        "For your penalty suit, pick one of which you hold few cards.",
        {"own": "weighing length and ranks together", "random": "picking at random"},
        knob="bid_rule",
        on="shortest",
        note="It picks its shortest suit, unless it has nothing there below the queen. Rank counts more than length.",
    ),
    Tip(
        "bid_low_suit",
        "For your penalty suit, pick one in which you hold only low cards.",
        {"own": "weighing length and ranks together", "random": "picking at random"},
        knob="bid_rule",
        on="lowest",
        note="It picks the suit with the lowest top card, and a void last.",
    ),
    Tip(
        "own_cards_count",
        "Avoid winning with a card of your own penalty suit, as it counts against you.",
        {"false": "leading and following that suit like any other"},
        also=BUG_FREE,
    ),
    Tip(
        "feed_the_winner",
        "When void, give the seat that is winning the trick a card of its penalty suit.",
        {"false": "discarding by its own needs"},
        given="spite=0",
        note="With the tip or without it, the player otherwise takes no account of what its rivals score.",
        also={"its deal score less the rivals' mean": follower.mean("lead")},
    ),
]

FACTS = [
    Fact(
        "clean_trick_twenty",
        "A trick is worth 10, or 20 if it is clean.",
        Never(
            "the share of suit bids with tricks that score anything else",
            with_tricks.share(col("score") != A_TRICK * (col("tricks") + col("clean_tricks"))),
        ),
        note="By the rulebook's own scoring rule, one bug cancels every 20 and more bugs divide the score.",
        also={
            "points for each trick won": with_tricks.mean("score") / with_tricks.mean("tricks"),
            "suit bids with tricks that end with no bug": with_tricks.share(col("bugs") == 0),
        },
    ),
    Fact(
        "first_bug_costliest",
        "The first bug, or card of your penalty suit, costs the most.",
        [
            Above(f"the extra cost a trick of the first bug over the {nth}", _drop(0) - _drop(bugs))
            for bugs, nth in enumerate(("second", "third", "fourth"), start=1)
        ],
        note="That is in points. The second bug halves the score too.",
        also={"points a trick lost to the first bug": _drop(0), "to the second": _drop(1)},
    ),
    Fact(
        "chosen_suit_changes_all",
        "Choosing your own penalty suit changes everything.",
        AtLeast(
            "the score when choosing, less 125% of that with hearts every time",
            best_rule - 1.25 * always_hearts,
        ),
        note="One seat picks its suit by the best of our rules, or always takes hearts. It never bids misère.",
        also={
            "its score when choosing, as a multiple of that with hearts": best_rule / always_hearts,
            "the same if it may also bid misère": _best_bidding("auto") / always_hearts,
            **{f"its deal score with {words}": _bidding(rule) for rule, words in BID_RULES.items()},
        },
    ),
    Fact(
        "wedding_is_nasty",
        "The shotgun wedding, in which seats with the same penalty suit must pool their tricks, is a spiteful rule.",
        Rises("the deal score that a seat loses by being married", _married(False) - _married(True)),
        kind="variant",
        note="Spiteful is taken to mean that it costs the pair, on the same hands and bids. Some seats do lose by a "
        "partner's bugs, but each scores the tricks of both.",
        also={
            "a married seat's mean score": _married(True),
            "married seats that score less than they would alone": weddings.share(col("gain") < 0),
            "those that score more": weddings.share(col("gain") > 0),
            "deals with a wedding": _same_deals({"shotgun_wedding": True})
            .per_deal(wedding=col("shared_suit").any())
            .share("wedding"),
        },
    ),
]

EXTRAS = [
    Fact(
        "misere_by_players",
        "A fixed misère score grows more attractive as the hands shrink.",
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
        also={
            f"the best rate with {players} players and a misère of {score}": _best_misere_rate(players, score)
            for score in (50, 100, 150)
            for players in PLAYER_COUNTS
        },
    ),
    Fact(
        "last_trick_trap",
        "With cards left over, the last trick is not worth winning.",
        [
            Below(
                f"the points that the last trick brings its winner with {players} players",
                _last_trick(players).mean("last_trick_gain"),
            )
            for players in (3, 5, 6, 7)
        ],
        kind="extra",
        note="The cards left over go with it. It costs points even with four players, who leave none.",
        also={"the same with 4 players, who leave nothing over": _last_trick(4).mean("last_trick_gain")},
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
            **{f"mean deal score, jokers={jokers}": _mean_score(jokers) for jokers in range(5)},
            **{f"trick winners with no bug, jokers={jokers}": _bug_free(jokers) for jokers in range(5)},
        },
    ),
]

CLAIMS = [*TIPS, *FACTS, *EXTRAS]
