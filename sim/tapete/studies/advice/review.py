"""review: what each of a seat's choices cost, by what it could know then."""

from pathlib import Path
from typing import Unpack

from tapete.engine.history import History
from tapete.engine.match import Match
from tapete.inputs import InputError
from tapete.notes.writing import start_of
from tapete.stats.estimator import Z_DECIDE
from tapete.stats.readings import MARGIN, Unit
from tapete.studies.advice.position import Position, Source, from_source
from tapete.studies.advice.reviewed import PAGE, ReviewResult, require_free_page
from tapete.studies.advice.study import PositionStudy, figure
from tapete.studies.core.effort import Effort, EffortFlags, StudyContext, read_effort
from tapete.studies.core.study import Out
from tapete.studies.core.wording import Row
from tapete.table import drawn_move, drawn_position, opened

_SECONDS_A_CHOICE, _SECONDS_IN_ALL = 0.8, 20.0

Choice = tuple[Match, int]  # a position, and the move made in it


def review(
    table: Source,
    seat: int | str | None = None,
    *,
    deal: int | str | None = None,
    rollout: str | None = None,
    out: Out = None,
    **effort: Unpack[EffortFlags],
) -> ReviewResult:
    """What each choice of a seat cost, the worst first. Give a Table, or notes as a file or as text.

    `deal` is by default the last in which the seat had a choice. `out` may be a .html file, for a page with the cards.
    Also takes `rollout`, `n`, `effort`, `precision`, `seed` and `progress`, as `advise` does.
    """
    amount = read_effort(effort)
    return ReviewStudy(from_source(table), seat, deal, rollout, amount).run_alone(out)


def _choices(history: History, seat: int, deal: int) -> list[Choice]:
    first, last = start_of(history, deal).turn, history.end_of(deal)
    turns = zip(history.positions(first, last), history.moves[first:last], strict=False)
    return [(match.copy(), move) for match, move in turns if match.state.seat == seat and len(match.legal()) > 1]


class ReviewStudy(PositionStudy[ReviewResult]):
    name = "review"

    def __init__(self, position: Position, seat: object, deal: object, rollout: str | None, effort: Effort) -> None:
        history, self._seat, last = opened(position.table, seat, deal)
        deals = range(last, history.starts[0].deal - 1, -1) if deal is None else [last]
        self._choices = next(filter(None, (_choices(history, self._seat, each) for each in deals)), [])
        if not self._choices:
            raise InputError(f"seat {self._seat} has had no choice to make, so there is nothing to review")
        flags = [*(["--seat", str(self._seat)] * (seat is not None)), *(["--deal", str(last)] * (deal is not None))]
        super().__init__(history.match, [*position.words, *flags], rollout, effort)

    def _file_for(self, out: Path) -> Path:
        return require_free_page(out, self.command) if out.suffix.lower() == PAGE else super()._file_for(out)

    def run(self, context: StudyContext) -> ReviewResult:
        context.progress.start(self.name, len(self._choices), "choices")
        rows = []
        for number, (match, move) in enumerate(self._choices, 1):
            rows.append({"choice": number} | self._judged(match, move))
            context.progress.advance(1)
        rows.sort(key=lambda row: (-row["loss"], row["turn"]))
        return ReviewResult(rows, self._provenance(self._choices[0][0], self._seat))

    def _judged(self, match: Match, move: int) -> Row:
        """The best other move is picked on some deals, and then set against the one played on fresh ones."""
        valuer, others = self._valuer(match), [other for other in match.legal() if other != move]
        seconds = min(_SECONDS_A_CHOICE, _SECONDS_IN_ALL / len(self._choices)) / 2
        solved = valuer.solved([move, *others])
        if solved:
            place = 1 + int(solved.scores[0, 1:].argmax())
            rival, values = others[place - 1], solved
        else:
            tried = self._played_out(valuer, others, seconds).scores.mean(axis=0).argmax() if others[1:] else 0
            rival, place = others[int(tried)], 1
            values = self._played_out(valuer, [move, rival], seconds)
        loss, played = values.scores[:, place] - values.scores[:, 0], values.scores[:, 0]
        gap = figure(values, loss, z=Z_DECIDE)
        is_mistake = gap["low"] > 1e-9 and gap["estimate"] > MARGIN * played.std()
        texts = {"move": move, "best": rival if is_mistake else move, "rival": rival}
        texts = {name: self._game.text.move_text(each) for name, each in texts.items()}  # type: ignore[misc]
        return {
            "turn": match.turn,
            **texts,
            "loss": gap["estimate"] if is_mistake else 0.0,
            **gap,
            "ahead": figure(values, values.ahead[:, 0], Unit.SHARE)["estimate"],
            "ahead_if_best": figure(values, values.ahead[:, place * is_mistake], Unit.SHARE)["estimate"],
            "is_exact": values.is_exact,
            "drawn": [drawn_move(self._game, str(texts[name])) for name in ("move", "rival")],
            "position": [list(row) for row in drawn_position(match)],
        }
