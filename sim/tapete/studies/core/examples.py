"""Real matches behind a verdict: a position where a tip changes the move, and how to replay an instance of a fact."""

import itertools
from collections.abc import Iterator

from polars import col

from tapete.batch.experiment import Experiment
from tapete.engine.game import AnyGame
from tapete.engine.loop import MAX_PROBES
from tapete.engine.match import Match
from tapete.engine.play import Setup
from tapete.engine.players.labels import read_player
from tapete.questions import Arm, matches
from tapete.studies.core.sampling import Sample
from tapete.studies.core.store import key_of
from tapete.studies.core.valuing import Valuer
from tapete.studies.core.wording import Row

Change = tuple[Match, int, int]  # a position, the follower's move and the probe's

_MATCHES, _COMPARED, _IMAGINED_DEALS = 200, 12, 100
_FOLLOWER = (
    matches().where("follower").per_match(**{f"changes_{i}": col(f"changes_{i}").sum() for i in range(MAX_PROBES)})
)
CHANGES = [_FOLLOWER.mean(f"changes_{i}") for i in range(MAX_PROBES)]
CHANGED = [_FOLLOWER.share(col(f"changes_{i}") > 0) for i in range(MAX_PROBES)]


def instance(game: AnyGame, setup: Setup, match: int, deal: int, turn: int) -> Row:
    experiment = Experiment(setup, match, "matches", game.fingerprint)
    folder = f"data/runs/{game.id}-example-{key_of(experiment.identity())[:6]}"
    return {
        "match": match,
        "deal": deal if deal >= 0 else None,
        "turn": turn if turn >= 0 else None,
        "seed": setup.seed,
        "seats": [player.label for player in setup.players],
        "command": f"{experiment.command(1)} --out {folder} && tapete replay {folder} {match}",
    }


def example_of(game: AnyGame, sample: Sample, arm: Arm, probe: int) -> Row | None:
    """A choice at which one of the arm's probes would have moved otherwise than its follower."""
    [tally] = CHANGED[probe].tallies
    place = sample.sums(tally, arm).example
    if not len(place):
        return None
    [lineup] = sample.lineups(tally, arm)
    setup = lineup[place[1]]
    for change in _changes(game, setup, int(place[0]), probe):
        return _example(setup, *change)
    raise AssertionError(f"the loop counted a changed move in match {place[0]}, but a replay finds none")


def clearest_change(game: AnyGame, setup: Setup) -> Row | None:
    """Of the first few choices that the probe makes otherwise, the one where the follower is most clearly right."""
    changes = (change for number in range(_MATCHES) for change in itertools.islice(_changes(game, setup, number, 0), 3))
    searcher = read_player(game, "search")

    def clarity(change: Change) -> float:
        values = Valuer(change[0], searcher, 0).played_out(change[1:], 0, _IMAGINED_DEALS).scores
        gains = values[:, 0] - values[:, 1]
        return float(gains.mean() / (gains.std() or 1))

    best = max(itertools.islice(changes, _COMPARED), key=clarity, default=None)
    return best and _example(setup, *best)


def _changes(game: AnyGame, setup: Setup, number: int, probe: int) -> Iterator[Change]:
    for match in setup.match(game, number).played_by(setup.players):
        if match.state.seat in setup.probed:
            move, other = match.choose(setup.players[match.state.seat]), match.choose(setup.probes[probe])
            if move != other:
                yield match.copy(), move, other


def _example(setup: Setup, match: Match, move: int, other: int) -> Row:
    game, pictured = match.game, match.game.text.PACK.pictured
    return instance(game, setup, match.number, int(match.state.deal), match.turn) | {
        "seat": int(match.state.seat),
        "position": [{"label": label, "text": pictured(text)} for label, text in game.text.position(match.view())],
        "on": pictured(game.text.move_text(move)),
        "off": pictured(game.text.move_text(other)),
    }
