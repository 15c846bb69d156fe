"""advise: the value of each legal move."""

from collections.abc import Mapping
from typing import Unpack

from tapete.inputs import InputError
from tapete.stats.estimator import Z_DECIDE
from tapete.stats.readings import Unit
from tapete.studies.advice.position import Items, Position, Source, from_parts, from_source
from tapete.studies.advice.result import AdviceResult
from tapete.studies.advice.study import PositionStudy, figure
from tapete.studies.core.effort import Effort, EffortFlags, StudyContext, read_effort
from tapete.studies.core.study import Out
from tapete.table import drawn_move, drawn_position, opened

_SECONDS = 0.8


def advise(
    table: Source,
    *,
    hand: Items = None,
    up: Items = None,
    moves: Items = None,
    seat: int | str | None = None,
    totals: Items = None,
    rules: Mapping[str, object] | None = None,
    preset: str | None = None,
    rollout: str | None = None,
    out: Out = None,
    **effort: Unpack[EffortFlags],
) -> AdviceResult:
    """Each legal move with its value, best first, from what the seat to move knows.

    Give a Table, or notes as a file or as text. Or name a game, with the `hand` as dealt, any cards dealt face `up`,
    and the `moves` so far. `rollout` is who plays each imagined deal out, and `n` how many there are.
    Also takes `effort`, `precision`, `seed` and `progress`.
    """
    amount, parts = read_effort(effort), {"hand": hand, "up": up, "moves": moves, "totals": totals}
    if rules or preset or any(part is not None for part in parts.values()):
        position = from_parts(table, rules, preset, {"seat": seat} | parts)
    else:
        position = from_source(table)
    return AdviceStudy(position, seat, rollout, amount).run_alone(out)


class AdviceStudy(PositionStudy[AdviceResult]):
    name = "advise"

    def __init__(self, position: Position, seat: object, rollout: str | None, effort: Effort) -> None:
        if position.table.over:
            raise InputError("the play is over, so there is no move to advise on; `review` goes through it")
        history, self._seat, _ = opened(position.table, seat)
        self._match = history.match
        if self._match.state.seat != self._seat:
            raise InputError(f"it is not seat {self._seat}'s turn; add the moves up to its turn, or use `review`")
        super().__init__(self._match, position.words, rollout, effort)

    def run(self, context: StudyContext) -> AdviceResult:
        legal, valuer = self._match.legal(), self._valuer(self._match)
        values = valuer.solved(legal) or self._played_out(valuer, legal, _SECONDS)
        scores, ahead, rows = values.scores.T, values.ahead.T, []
        order = sorted(range(len(legal)), key=lambda i: (-scores[i].mean(), -ahead[i].mean()))
        for i in order:
            move, loss = self._game.text.move_text(legal[i]), scores[order[0]] - scores[i]
            chance, lost = figure(values, ahead[i], Unit.SHARE), figure(values, loss)
            rows.append(
                {"move": move, **figure(values, scores[i]), "drawn": drawn_move(self._game, move)}
                | {"loss": lost["estimate"], "loss_low": lost["low"], "loss_high": lost["high"]}
                | {"ahead": chance["estimate"], "ahead_low": chance["low"], "ahead_high": chance["high"]}
                | {"is_worse": values.mean(loss, Z_DECIDE)[1] > 1e-9, "is_exact": values.is_exact}
            )
        return AdviceResult(rows, self._provenance(self._match, self._seat) | {"position": drawn_position(self._match)})
