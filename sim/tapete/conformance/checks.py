"""The checks on play, moves, fields and text."""

import itertools
from collections import Counter
from typing import Any

import polars as pl

from tapete.batch.experiment import read_experiment
from tapete.batch.record import record
from tapete.conformance.trial import STRATEGIES, NotTriedError, Trial, changes_a_match, logs, require
from tapete.declare.rules import Verb as DefaultVerb
from tapete.engine import compiled
from tapete.engine.cards import JOKER, SUITS, whole_suit
from tapete.engine.contract import MAX_MOVES, Sheet
from tapete.engine.fields import RECORD, Kind, declared
from tapete.engine.match import Match
from tapete.engine.packs import Pack, words
from tapete.engine.players.labels import read_player, read_seats
from tapete.engine.rng import Rng
from tapete.engine.sets import IN_A_SET, below, lowest, only, without
from tapete.jit.records import contents, new


def _any_cards(pack: Pack) -> int:
    """A whole suit or rank may cover more than the pack has."""
    return sum(map(whole_suit, range(SUITS))) | only(JOKER) if pack.is_usual else pack.cards


def _difference(found: list[str], wanted: list[str]) -> str:
    faults = {"extra": Counter(found) - Counter(wanted), "missing": Counter(wanted) - Counter(found)}
    return "; ".join(f"{fault} {' '.join(cards.elements())}" for fault, cards in faults.items() if cards)


def matches_end_with_one_win_shared_out(trial: Trial) -> None:
    game = trial.game
    for strategy, rules in itertools.product(STRATEGIES, trial.rule_sets(mixes=10)):
        rows = logs(game, 10, "matches", rules=rules, seats=strategy).unique(["match", "side"])
        wins = rows.group_by("match").agg(pl.col("win").sum().round(9), pl.col("finished").all(), sides=pl.len())
        where = f"with {strategy} and {rules or 'the default rules'}"
        require(len(wins) == 10, f"a match is not logged, {where}")
        require(not game.plugin or wins["finished"].all(), f"a match never ends, {where}")
        require(wins["win"].is_in([0.0, 1.0]).all(), f"a match's win shares do not add up, {where}")
        require(wins.filter(pl.col("finished"), pl.col("sides") > 1, win=0).is_empty(), f"nobody wins, {where}")
        require(rows.filter(pl.col("win") > 0, pl.col("rank") > 1).is_empty(), f"a winner is not first, {where}")


def cards_are_conserved(trial: Trial) -> None:
    if trial.cards_in is None:
        raise NotTriedError("define all_cards(state)")
    for match in trial.positions(every=2):
        shuffled = next(deck for deck in reversed(match.decks) if deck)
        fault = _difference(trial.cards_in(match.state), list(map(trial.game.text.PACK.name, shuffled)))
        require(not fault, f"the cards in play are not those dealt: {fault}", match)


def hands_are_logged_as_they_are_shown(trial: Trial) -> None:
    text = trial.game.text
    if not compiled.hand_address(trial.game):
        raise NotTriedError("write `hand` so that it compiles; until then logs have no `dealt`")
    for match in trial.positions(every=25):
        seat = int(match.state.seat)
        fault = _difference(list(map(text.PACK.name, match.hand(seat))), text.hand(match.state, seat))
        require(not fault, f"the log's hand is not the one shown: {fault}", match)


def each_legal_move_has_its_own_name(trial: Trial) -> None:
    for match in trial.positions(every=3):
        texts = [" ".join(trial.game.text.move_text(move).casefold().split()) for move in match.legal()]
        require(len(set(texts)) == len(texts), f"a move is listed twice, or two share a name: {texts}", match)


def each_legal_move_has_its_own_description(trial: Trial) -> None:
    text = trial.game.text
    for match in trial.positions(every=5):
        described = {move: match.describe(move) for move in match.legal()}
        require(len(set(map(repr, described.values()))) == len(described), "two moves are described alike", match)
        for move, (_, cards, _) in described.items() if trial.game.rules.Verb is not DefaultVerb else ():
            named = [card for card in map(text.PACK.read, words(text.move_text(move))) if card is not None]
            require(
                not Counter(named) - Counter(cards), f"the description of {text.move_text(move)} lacks a card", match
            )


def fields_hold_what_they_declare(trial: Trial) -> None:
    pack, fields = trial.game.text.PACK, [[*declared(cls)] for cls in (trial.game.view.State, trial.game.view.View)]
    for match in trial.positions(every=40):
        trial.require_known_cards(match.state)
        for position, own in zip((match.state, match.view()), fields, strict=True):
            for each in (each for each in own if each.kind != RECORD):
                for value in set(each.values(position)):
                    is_set = each.kind.name == "set of cards"
                    held = f"the card {lowest(without(value, _any_cards(pack)))}" if is_set else value
                    fault = (
                        f"{each.name[1:]} holds {held}, which is {'not in PACK' if is_set else f'no {each.kind.name}'}"
                    )
                    require(_fits(each.kind, value, position, pack), fault, match)


def _fits(kind: Kind, value: Any, sheet: Sheet, pack: Pack) -> bool:
    sets = {"set of cards": _any_cards(pack), "set of seats": below(sheet.seats), "set of slots": below(IN_A_SET)}
    if kind.name in sets:
        return not without(value, int(sets[kind.name]))
    if kind.name == "card":
        return value in (-1, IN_A_SET) or value == pack.read(pack.name(value))
    ends = {"seat": sheet.seats, "side": sheet.sides, "slot": MAX_MOVES, "choice": kind.choices}
    ends |= {"rank": max(JOKER + 1, len(pack.ranks) + len(pack.extras)), "suit": len(pack.suits) + 1}
    return bool(-1 <= value < ends[kind.name] if kind.name in ends else value >= 0 or kind.name != "count")


def a_table_plays_the_matches_of_a_batch(trial: Trial) -> None:
    game, options = trial.game, trial.game.read_rules()
    seats = [STRATEGIES[-seat % 3 - 1] for seat in range(options.seats)]
    moves, matches = (logs(game, 3, table, seats=seats, seed=9).filter(match=2) for table in ("moves", "matches"))
    logged, match = moves.select("deal", "seat", "move", "choices").iter_rows(), Match(game, options, 9, 2)
    for _ in match.played_by(players := read_seats(game, seats, options)):
        move = game.text.move_text(match.choose(players[match.state.seat]))
        seen = match.state.deal, match.state.seat, move, len(match.legal())
        require(seen == next(logged, None), "a match goes another way when it is played a move at a time", match)
    ends = [(total, win) for total, (_, win) in zip(match.totals(), match.results(), strict=True)]
    require(ends == matches.select("score", "win").rows(), "measuring a match changes how it ends")


def imagined_states_fit_the_view_and_vary(trial: Trial) -> None:
    game, rng, varied = trial.game, new(Rng), []
    for number, match in enumerate(trial.positions(every=7), start=1):
        twins = [match.imagined(rng) for _ in range(3)]
        for twin in twins:
            require(contents(twin.view()) == contents(match.view()), "an imagined state gives another view", match)
            require(twin.legal() == match.legal(), "an imagined state has other legal moves", match)
            fault = trial.cards_in and _difference(trial.cards_in(twin.state), trial.cards_in(match.state))
            require(not fault, f"an imagined state has other cards: {fault}", match)
        varies = len({contents(twin.state) for twin in twins}) > 1
        if trial.nothing_hidden(match.state):
            require(not varies, "imagined states vary where nothing is hidden", match)
        else:
            varied.append(varies)
        while number % 10 == 0 and not twins[0].deal_over:
            twins[0].apply(twins[0].choose(read_player(game, "novice")))
    require(not varied or sum(varied) > len(varied) / 2, "imagine mostly gives one state, though cards are hidden")


def every_option_changes_some_match(trial: Trial) -> None:
    for base, rules in trial.single_changes():
        pairs = (({"rules": base, "seats": seats}, {"rules": rules, "seats": seats}) for seats in ("random", "expert"))
        require(any(changes_a_match(trial.game, *pair) for pair in pairs), f"{rules} changes no match")


def positions_and_records_can_be_told(trial: Trial) -> None:
    game = trial.game
    for match in trial.positions(every=5):
        rows = game.text.position(match.view())
        is_whole = all(label and text and text.count("`") % 2 == 0 for label, text in rows)
        require(is_whole, "a row of the position is empty, or has an odd backtick", match)
    for number, rules in enumerate(trial.rule_sets(mixes=4)):
        setup = read_experiment(game.id, rules, seats=STRATEGIES[number % 3], stop_after=2).setup
        require("Deal 0\n" in record(game, setup, number), f"a record has no deal, with {rules}")
