"""The conformance suite: what must hold in every game, ours or a plugin's.

It cannot know whether the rules are the ones meant. It finds those that lose cards, leak them or do not hang together.
"""

import itertools
import random
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import polars as pl

from tapete.batch.experiment import read_experiment
from tapete.batch.record import record
from tapete.batch.storage.folder import TABLES
from tapete.batch.storage.frames import frame
from tapete.declare.game import PluginGame
from tapete.engine import compiled
from tapete.engine.game import AnyGame
from tapete.engine.match import Match
from tapete.engine.play import play
from tapete.engine.players.labels import read_player, read_seats
from tapete.engine.rng import Rng
from tapete.engine.settings import Settings, spelled
from tapete.engine.usercode.compiler import PlayError
from tapete.games import find_game
from tapete.inputs import InputError
from tapete.jit.records import contents, new

Changes = Mapping[str, object]

STRATEGIES = ("random", "novice", "expert")
_LAST_TURN = 400  # that is sampled in a match
_TRIES_A_MIX = 100


class NonconformityError(AssertionError):
    """A game fails a check."""


class _NotTriedError(Exception):
    """A plugin does not say what a check needs to know."""


@dataclass(frozen=True)
class Trial:
    """A game, and what the checks need to know of it."""

    game: AnyGame
    values: Mapping[str, Sequence[object]] = field(default_factory=dict)  # to try, where a setting has many
    needs: Mapping[str, Changes] = field(default_factory=dict)  # the rules under which a setting matters
    cards_in: Callable[[Any], list[str]] | None = None  # every card of the deal, wherever it is
    nothing_hidden: Callable[[Any], bool] = lambda state: False
    hidden_from: Callable[[Any, int], list[int]] | None = None

    def values_of(self, settings: type[Settings], name: str) -> list[str]:
        found = self.values.get(name) or settings.values(name) or settings.others(name, settings().plain()[name])
        return list(map(spelled, found))

    def single_changes(self) -> Iterator[tuple[Changes, Changes]]:
        """For each value of each option that is not its default: the rules without it, and with it."""
        for name in self.game.options.model_fields:
            base = self.needs.get(name, {})
            for value in self.values_of(self.game.options, name):
                rules = {**base, name: value}
                if self._is_valid(rules) and self.game.read_rules(rules) != self.game.read_rules(base):
                    yield base, rules

    def rule_sets(self, mixes: int) -> list[Changes]:
        """The defaults, the presets, every single change, and some mixes."""
        rng = random.Random(self.game.id)
        values = {name: self.values_of(self.game.options, name) for name in self.game.options.model_fields}
        drawn = (
            {name: rng.choice(options) for name, options in values.items() if rng.random() < 0.6}
            for _ in range(_TRIES_A_MIX * mixes)
        )
        mixed = itertools.islice(filter(self._is_valid, drawn), mixes)
        return [{}, *self.game.presets.values(), *(rules for _, rules in self.single_changes()), *mixed]

    def _is_valid(self, rules: Changes) -> bool:
        try:
            self.game.read_rules(rules)
        except InputError:
            return False
        return True

    def positions(self, every: int) -> Iterator[Match]:
        for number, rules in enumerate(self.rule_sets(mixes=4)):
            turns = positions(self.game, rules, STRATEGIES[number % 3], number)
            yield from itertools.islice(turns, number % every, _LAST_TURN, every)


def positions(game: AnyGame, rules: Changes, strategy: str, number: int, deals: int = 2) -> Iterator[Match]:
    """The same Match at each of its turns."""
    options = game.read_rules(rules)
    return Match(game, options, 11, number, deals).played_by(read_seats(game, strategy, options))


def logs(game: AnyGame, n: int, table: str = "moves", **experiment: Any) -> pl.DataFrame:
    """One table of a run, with no folder."""
    setup = read_experiment(game.id, **experiment).setup
    return frame(game, setup, play(game, setup, range(n), TABLES.index(table)), table)


def changes_a_match(game: AnyGame, first: Mapping[str, Any], second: Mapping[str, Any]) -> bool:
    def rows(n: int, experiment: Mapping[str, Any]) -> pl.DataFrame:
        return logs(game, n, "matches", **experiment).drop("strategy")

    return any(not rows(n, first).equals(rows(n, second)) for n in (20, 300, 5000))


def _require(holds: object, fault: str, match: Match | None = None) -> None:
    if not holds:
        rules = match and (", ".join(match.options.as_text()) or "the default rules")
        raise NonconformityError(f"{fault}. {match.place()}, with {rules}" if match else fault)


def _difference(found: list[str], wanted: list[str]) -> str:
    faults = {"extra": Counter(found) - Counter(wanted), "missing": Counter(wanted) - Counter(found)}
    return "; ".join(f"{fault} {' '.join(cards.elements())}" for fault, cards in faults.items() if cards)


def matches_end_with_one_win_shared_out(trial: Trial) -> None:
    game = trial.game
    for strategy, rules in itertools.product(STRATEGIES, trial.rule_sets(mixes=10)):
        rows = logs(game, 10, "matches", rules=rules, seats=strategy).unique(["match", "side"])
        wins = rows.group_by("match").agg(pl.col("win").sum().round(9), pl.col("finished").all(), sides=pl.len())
        where = f"with {strategy} and {rules or 'the default rules'}"
        _require(len(wins) == 10, f"a match is not logged, {where}")
        _require(not game.plugin or wins["finished"].all(), f"a match never ends, {where}")
        _require(wins["win"].is_in([0.0, 1.0]).all(), f"a match's win shares do not add up, {where}")
        _require(wins.filter(pl.col("finished"), pl.col("sides") > 1, win=0).is_empty(), f"nobody wins, {where}")
        _require(rows.filter(pl.col("win") > 0, pl.col("rank") > 1).is_empty(), f"a winner is not first, {where}")


def cards_are_conserved(trial: Trial) -> None:
    if trial.cards_in is None:
        raise _NotTriedError("define all_cards(state)")
    for match in trial.positions(every=2):
        shuffled = next(deck for deck in reversed(match.decks) if deck)
        fault = _difference(trial.cards_in(match.state), list(map(trial.game.text.PACK.name, shuffled)))
        _require(not fault, f"the cards in play are not those dealt: {fault}", match)


def each_legal_move_has_its_own_name(trial: Trial) -> None:
    for match in trial.positions(every=3):
        texts = [" ".join(trial.game.text.move_text(move).casefold().split()) for move in match.legal()]
        _require(len(set(texts)) == len(texts), f"a move is listed twice, or two share a name: {texts}", match)


def a_table_plays_the_matches_of_a_batch(trial: Trial) -> None:
    game, options = trial.game, trial.game.read_rules()
    seats = [STRATEGIES[-seat % 3 - 1] for seat in range(options.seats)]
    moves, matches = (logs(game, 3, table, seats=seats, seed=9).filter(match=2) for table in ("moves", "matches"))
    logged, match = moves.select("deal", "seat", "move", "choices").iter_rows(), Match(game, options, 9, 2)
    for _ in match.played_by(players := read_seats(game, seats, options)):
        move = game.text.move_text(match.choose(players[match.state.seat]))
        seen = match.state.deal, match.state.seat, move, len(match.legal())
        _require(seen == next(logged, None), "a match goes another way when it is played a move at a time", match)
    ends = [(total, win) for total, (_, win) in zip(match.totals(), match.results(), strict=True)]
    _require(ends == matches.select("score", "win").rows(), "measuring a match changes how it ends")


def imagined_states_fit_the_view_and_vary(trial: Trial) -> None:
    game, rng, varied = trial.game, new(Rng), []
    for number, match in enumerate(trial.positions(every=7), start=1):
        twins = [match.imagined(rng) for _ in range(3)]
        for twin in twins:
            _require(contents(twin.view()) == contents(match.view()), "an imagined state gives another view", match)
            _require(twin.legal() == match.legal(), "an imagined state has other legal moves", match)
            fault = trial.cards_in and _difference(trial.cards_in(twin.state), trial.cards_in(match.state))
            _require(not fault, f"an imagined state has other cards: {fault}", match)
        varies = len({contents(twin.state) for twin in twins}) > 1
        if trial.nothing_hidden(match.state):
            _require(not varies, "imagined states vary where nothing is hidden", match)
        else:
            varied.append(varies)
        while number % 10 == 0 and not twins[0].deal_over:
            twins[0].apply(twins[0].choose(read_player(game, "novice")))
    _require(not varied or sum(varied) > len(varied) / 2, "imagine mostly gives one state, though cards are hidden")


def views_show_no_hidden_card(trial: Trial) -> None:
    """Swap two cards that the mover has not seen, make the same moves, and its view must be the same."""
    if trial.hidden_from is None:
        raise _NotTriedError("define hidden_from(state, seat)")
    rng, compared = random.Random(0), 0
    for number, rules in enumerate(trial.rule_sets(mixes=4)):
        made: list[int] = []
        for match in itertools.islice(positions(trial.game, rules, "random", number, deals=1), _LAST_TURN):
            hidden = sorted(set(map(int, trial.hidden_from(match.state, match.state.seat))))
            for pair in [rng.sample(hidden, 2) for _ in range(3)] if len(hidden) > 1 else ():
                if (twin := _with_swapped(match, pair, made)) and twin.state.seat == match.state.seat:
                    compared += 1
                    names = " and ".join(map(trial.game.text.PACK.name, pair))
                    _require(contents(twin.view()) == contents(match.view()), f"the view tells apart {names}", match)
            made.append(match.choose(read_player(trial.game, "random")))
    if not compared:
        raise _NotTriedError("hidden_from never gave two cards that could be swapped")


def _with_swapped(match: Match, pair: Sequence[int], moves: Sequence[int]) -> Match | None:
    """None if the moves rule that deck out."""
    deck, twin = list(match.decks[0]), Match(match.game, match.options, match.seed, match.number)
    first, second = map(deck.index, pair)
    deck[first], deck[second] = deck[second], deck[first]
    twin.start_deal(deck)
    for move in moves:
        if twin.deal_over or move not in twin.legal():
            return None
        twin.apply(move)
    return twin


def every_option_changes_some_match(trial: Trial) -> None:
    for base, rules in trial.single_changes():
        pairs = (({"rules": base, "seats": seats}, {"rules": rules, "seats": seats}) for seats in ("random", "expert"))
        _require(any(changes_a_match(trial.game, *pair) for pair in pairs), f"{rules} changes no match")


def positions_and_records_can_be_told(trial: Trial) -> None:
    game = trial.game
    for match in trial.positions(every=5):
        rows = game.text.position(match.view())
        is_whole = all(label and text and text.count("`") % 2 == 0 for label, text in rows)
        _require(is_whole, "a row of the position is empty, or has an odd backtick", match)
    for number, rules in enumerate(trial.rule_sets(mixes=4)):
        setup = read_experiment(game.id, rules, seats=STRATEGIES[number % 3], stop_after=2).setup
        _require("Deal 0\n" in record(game, setup, number), f"a record has no deal, with {rules}")


CHECKS = (
    matches_end_with_one_win_shared_out,
    cards_are_conserved,
    each_legal_move_has_its_own_name,
    a_table_plays_the_matches_of_a_batch,
    imagined_states_fit_the_view_and_vary,
    views_show_no_hidden_card,
    every_option_changes_some_match,
    positions_and_records_can_be_told,
)


def check_game(game: str) -> pl.DataFrame:
    """Run the conformance suite on a plugin's game: a row for each check, with `result` passed, failed or skipped."""
    found = find_game(game)
    if not isinstance(found, PluginGame):
        raise InputError(f"{found.id} is one of ours, which our own tests check; name a game from a --plugin")
    compiled.loop(found)  # rules that do not compile are refused once, not by every check
    trial, rows = _trial_of_plugin(found), []
    for check in CHECKS:
        result, why = "passed", ""
        try:
            check(trial)
        except _NotTriedError as reason:
            result, why = "skipped", str(reason)
        except (NonconformityError, PlayError, InputError) as fault:
            result, why = "failed", str(fault)
        except Exception as error:  # in the plugin's plain Python
            result, why = "failed", f"{type(error).__name__}: {error}"
        rows.append({"check": check.__name__.replace("_", " "), "result": result, "why": why})
        if result == "failed" and check is CHECKS[0]:  # the rest need matches that end
            break
    return pl.DataFrame(rows)


def _trial_of_plugin(game: PluginGame) -> Trial:
    all_cards, hidden_from = game.given.get("all_cards"), game.given.get("hidden_from")
    return Trial(
        game,
        cards_in=all_cards and (lambda state: list(map(game.text.PACK.name, all_cards(state)))),
        nothing_hidden=lambda state: bool(hidden_from) and not len(game.given["hidden_from"](state, state.seat)),
        hidden_from=hidden_from,
    )
