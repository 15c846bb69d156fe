"""Real matches behind a verdict: a position where a tip changes the move, and how to replay an instance of a fact."""

from tapete.batch.experiment import Experiment
from tapete.engine.game import AnyGame
from tapete.engine.match import Match
from tapete.engine.play import Setup
from tapete.studies.core.store import key_of
from tapete.studies.core.wording import Row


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


def first_change(game: AnyGame, setup: Setup, number: int, probe: int) -> Row:
    """The first choice in a match at which the probe would have moved otherwise than the follower."""
    pictured = game.text.PACK.pictured
    for match in Match(game, setup.options, setup.seed, number, setup.stop_after).played_by(setup.players):
        seat = int(match.state.seat)
        if seat not in setup.probed:
            continue
        move, other = match.choose(setup.players[seat]), match.choose(setup.probes[probe])
        if move != other:
            return instance(game, setup, number, int(match.state.deal), match.turn) | {
                "seat": seat,
                "position": [
                    {"label": label, "text": pictured(text)} for label, text in game.text.position(match.view())
                ],
                "on": pictured(game.text.move_text(move)),
                "off": pictured(game.text.move_text(other)),
            }
    raise AssertionError(f"the loop counted a changed move in match {number}, but a replay finds none")
