"""The claims study: verdicts on the tips and facts that games declare."""

from collections.abc import Collection, Mapping, Sequence
from typing import Unpack

from tapete.engine.game import AnyGame
from tapete.engine.players.trained import MASTER, require_master
from tapete.games import all_games, claims_of, find_game
from tapete.inputs import InputError, MixError, fold, nearest, pick, quoted, unboxed
from tapete.questions import Arithmetic, Arm, Claim, Fact, Tip
from tapete.questions.arms import SAME
from tapete.stats.stopping import Stopping
from tapete.stats.verdicts import Verdict
from tapete.studies.claims.facts import FactPlan
from tapete.studies.claims.result import ClaimsResult
from tapete.studies.claims.text import sentence, why_open
from tapete.studies.claims.tips import TipPlan
from tapete.studies.core.effort import Effort, EffortFlags, StudyContext, read_effort
from tapete.studies.core.grid import BASE
from tapete.studies.core.players import check_players
from tapete.studies.core.result import SECOND_OPINION, provenance_of
from tapete.studies.core.sampling import Question, Sample, Sampler
from tapete.studies.core.study import Out, Study
from tapete.studies.core.wording import Row

Chosen = Mapping[AnyGame, Mapping[str, Claim]]


def check_claims(
    *claims: str | Sequence[str],
    rules: Mapping[str, object] | None = None,
    preset: str | None = None,
    second_opinion: bool = False,
    out: Out = None,
    **effort: Unpack[EffortFlags],
) -> ClaimsResult:
    """Verdicts on claims, named by id (`"hearts.stop_moon"`) or by game; with none named, on all of them.

    `rules` and `preset` change the base rules, for the claims of one game. `second_opinion` judges facts at a table of
    masters too, and clear tips against masters; a claim that they overturn `depends` on the players.
    Also takes `out`, `n`, `effort`, `precision`, `seed`, `stop_after`, `workers`, `scheduler` and `progress`.
    """
    return ClaimsStudy(find_claims(_names(claims)), rules, preset, read_effort(effort), second_opinion).run_alone(out)


def _names(claims: Sequence[object]) -> list[str]:
    lists = (given if isinstance(given, list | tuple) else [given] for given in map(unboxed, claims))
    return [str(name) for given in lists for name in given]


def find_claims(names: Sequence[str]) -> Chosen:
    chosen: dict[AnyGame, dict[str, Claim]] = {}
    for name in names or [game.id for game in all_games()]:
        game_name, is_claim, claim_name = str(name).partition(".")
        game = find_game(game_name) if is_claim else _game_or_bare_claim(game_name)
        declared = claims_of(game)
        if is_claim:
            claim = pick(f"{game.id}.{claim_name}", declared, "claim")
            declared = {f"{game.id}.{claim.name}": claim}
        chosen.setdefault(game, {}).update(declared)
    return chosen


def _game_or_bare_claim(name: str) -> AnyGame:
    try:
        return find_game(name)
    except InputError:
        ids = {game.id: [game.id] for game in all_games()}
        for game in all_games():
            for claim_id, claim in claims_of(game).items():
                ids.setdefault(claim.name, []).append(claim_id)
        closest = " or ".join(map(repr, ids[nearest(fold(name), ids)]))
        raise InputError(f"unknown game or claim {quoted(name)}; the nearest is {closest}") from None


def list_claims(*claims: str) -> list[Row]:
    """A row for each claim named, by id or game; nothing is played. A tip's `on` and `off` are its knobs."""
    return [
        _about(game, claim_id, claim) | _knobs(claim)
        for game, chosen in find_claims(_names(claims)).items()
        for claim_id, claim in chosen.items()
    ]


def _knobs(claim: Claim) -> Row:
    if not isinstance(claim, Tip):
        return {"on": None, "off": None}
    on, *off = (claim.follower(SAME, value).removeprefix(f"{SAME}:") for value in (claim.on, *claim.against))
    return {"on": on, "off": off}


def _about(game: AnyGame, claim_id: str, claim: Claim) -> Row:
    words = {"says": claim.says, "note": claim.note, "ruling": claim.ruling}
    return {"id": claim_id, "game": game.id, "kind": claim.kind, "section": claim.section, **words}


class ClaimsStudy(Study[ClaimsResult]):
    name = "claims"

    def __init__(
        self,
        chosen: Chosen,
        rules: Mapping[str, object] | None,
        preset: str | None,
        effort: Effort,
        second_opinion: bool = False,
        featured: Collection[str] = (),
    ) -> None:
        """The claims whose ids are in `featured` get a second opinion in any case."""
        if (rules or preset) and len(chosen) > 1:
            raise InputError("rule options apply to one game, so name that game or its claims alone")
        self._chosen, self.effort = chosen, effort
        self._for_masters = [name for claims in chosen.values() for name in claims] if second_opinion else featured
        for game in chosen if second_opinion else ():
            require_master(game)
        self._options = {game: game.read_rules(rules, preset) for game in chosen}
        names = [
            name
            for game, claims in chosen.items()
            for name in ([game.id] if claims.keys() == claims_of(game).keys() else claims)
        ]
        flags = [flag for game, options in self._options.items() for flag in options.flags()]
        self.command = effort.command(self.name, *names, *flags, *([SECOND_OPINION] if second_opinion else []))
        self._unfit: dict[str, str] = {}  # why a claim cannot be played under these rules
        self._plans = {game: self._plan(game) for game in chosen}
        self._samplers = {
            game: Sampler(game, effort.seed, [question for plan in plans.values() for question in plan.questions])
            for game, plans in self._plans.items()
        }

    def _plan(self, game: AnyGame) -> dict[str, TipPlan | FactPlan]:
        table = Arm(self._options[game].changes(game.options()), stop_after=self.effort.stop_after)
        plans: dict[str, TipPlan | FactPlan] = {}
        for claim_id, claim in self._chosen[game].items():
            try:
                if isinstance(claim, Tip | Fact):
                    plan = (
                        TipPlan(game, claim, table)
                        if isinstance(claim, Tip)
                        else FactPlan(game, claim, table, claim_id in self._for_masters)
                    )
                    Sampler(game, 0, plan.questions if table.rules else ())
                    plans[claim_id] = plan
            except MixError as error:
                if not table.rules:
                    raise
                self._unfit[claim_id] = f"Its test needs rules that do not go with those asked for ({error})."
        return plans

    def run(self, context: StudyContext) -> ClaimsResult:
        rows = []
        for game, claims in self._chosen.items():
            plans = self._plans[game]
            caps = {
                question: self.effort.stopping(game.survey, claims[claim_id].name)
                for claim_id, plan in plans.items()
                for question in plan.deciding
            }
            opinions = (plan.second_opinion for plan in plans.values() if isinstance(plan, FactPlan))
            caps |= dict.fromkeys(filter(None, opinions), self.effort.for_masters(game.survey))
            samples = self._samplers[game].sample(context, self.name, own=caps)
            samples |= self._against_masters(game, samples, context) if context.probed is None else {}
            again = self._measure_again(game, samples, context) if context.probed is None else {}
            for claim_id, claim in claims.items():
                found = (
                    plans[claim_id].row(samples) if claim_id in plans else _unplayed(claim, self._unfit.get(claim_id))
                )
                row = _about(game, claim_id, claim) | {"reason": why_open(found), "again": again.get(claim_id)} | found
                rows.append(row | {"sentence": sentence(row)})
        asked = ["expert", "novice", *([MASTER] if self._for_masters else [])]
        provenance = provenance_of(self.name, self.command, self._options, self.effort, players=asked)
        for game in (game for game, plans in self._plans.items() if plans):
            provenance |= check_players(game, {BASE: self._options[game]}, "expert", context)
        return ClaimsResult(rows, provenance)

    def _against_masters(
        self, game: AnyGame, samples: Mapping[Question, Sample], context: StudyContext
    ) -> dict[Question, Sample]:
        plans = [plan for claim_id, plan in self._plans[game].items() if claim_id in self._for_masters]
        asked = filter(None, [plan.against_masters(samples) for plan in plans if isinstance(plan, TipPlan)])
        sampler = Sampler(game, self.effort.seed, asked)
        return sampler.sample(context, "tips, against masters", self.effort.for_masters(game.survey))

    def _measure_again(
        self, game: AnyGame, samples: Mapping[Question, Sample], context: StudyContext
    ) -> dict[str, Row]:
        """Pages rank the clear tips and feature the largest, so each is quoted from as many fresh matches."""
        plans = self._plans[game].items()
        asked = {
            claim_id: again for claim_id, plan in plans if isinstance(plan, TipPlan) and (again := plan.again(samples))
        }
        own = {question: Stopping(n, fixed=True) for question, n, _ in asked.values()}
        fresh = Sampler(game, self.effort.fresh_seed, own).sample(context, "tips, on fresh matches", own=own)
        return {claim_id: figure(fresh[question]) for claim_id, (question, _, figure) in asked.items()}


def _unplayed(claim: Claim, reason: str | None) -> Row:
    row: Row = {"n": 0, **{name: [] for name in ("cells", "parts", "also", "sweep")}}
    if isinstance(claim, Arithmetic):
        return row | {"verdict": str(Verdict.CONFIRMED if claim.holds else Verdict.REFUTED)}
    return row | {"verdict": str(Verdict.UNTESTED), "reason": reason or claim.note, "note": ""}
