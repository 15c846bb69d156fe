"""The conformance suite: what must hold in every game, ours or a plugin's.

It cannot know whether the rules are the ones meant. It finds those that lose cards, leak them or do not hang together.
"""

from collections import Counter
from typing import Any, cast

import polars as pl

from tapete.conformance import checks, leaks
from tapete.conformance.trial import NonconformityError, NotTriedError, Trial
from tapete.declare.game import PluginGame
from tapete.declare.rules import hidden_of
from tapete.declare.text import PluginText
from tapete.engine import compiled
from tapete.engine.match import Match
from tapete.engine.usercode.compiler import PlayError
from tapete.forks import require_polars
from tapete.games import find_game
from tapete.inputs import InputError

CHECKS = (
    checks.matches_end_with_one_win_shared_out,
    checks.cards_are_conserved,
    checks.hands_are_logged_as_they_are_shown,
    checks.each_legal_move_has_its_own_name,
    checks.each_legal_move_has_its_own_description,
    checks.fields_hold_what_they_declare,
    checks.a_table_plays_the_matches_of_a_batch,
    checks.imagined_states_fit_the_view_and_vary,
    leaks.views_show_no_hidden_card,
    leaks.other_seats_views_show_no_hidden_card,
    checks.every_option_changes_some_match,
    checks.positions_and_records_can_be_told,
)


def check_game(game: str) -> pl.DataFrame:
    """Run the conformance suite on a plugin's game: a row for each check, with `result` passed, failed or skipped."""
    require_polars()
    found = find_game(game)
    if not isinstance(found, PluginGame):
        raise InputError(f"{found.id} is one of ours, which our own tests check; name a game from a --plugin")
    compiled.loop(found)  # rules that do not compile are refused once, not by every check
    trial, rows = _trial_of_plugin(found), []
    for check in CHECKS:
        result, why = "passed", ""
        try:
            check(trial)
        except NotTriedError as reason:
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
    text, given = cast(PluginText, game.text), game.given

    def cards(name: str, *arguments: Any) -> list[int]:
        return text.ask(name, text.known_cards, *arguments)

    def all_cards(state: Any) -> list[str]:
        return list(map(text.PACK.name, cards("all_cards", state)))

    worked_out = None if "hidden_from" in given else hidden_of(given)
    knows_hidden = bool(worked_out) or "hidden_from" in given

    def unseen(state: Any, seat: int) -> list[int]:
        return worked_out.hidden_from(state, seat) if worked_out else cards("hidden_from", state, seat)

    def hidden(match: Match, _: object, seat: int) -> list[int]:
        """Where it has to work them out, only the cards of which no copy has been seen."""
        left, deck = Counter(unseen(match.state, seat)), match.decks[0]
        return [deck.index(card) for card in sorted(left) if not worked_out or left[card] == deck.count(card)]

    def require_known_cards(state: Any) -> None:
        for name, arguments in {"pack": (state,), "all_cards": (state,), "hand": (state, state.seat)}.items():
            if name in given:
                cards(name, *arguments)

    return Trial(
        game,
        cards_in=all_cards if "all_cards" in given else None,
        nothing_hidden=lambda state: knows_hidden and not unseen(state, state.seat),
        hidden_from=hidden if knows_hidden else None,
        require_known_cards=require_known_cards,
    )
