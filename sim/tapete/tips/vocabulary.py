"""All that a game's tips can say, and a tip as data and as a sentence."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tapete.inputs import InputError, quoted
from tapete.jit import cache
from tapete.jit.records import word_at
from tapete.tips.terms import CARDS, ENDLESS, NUMBER, Move, Role, Term, noun, terms_in

if TYPE_CHECKING:
    from tapete.engine.players.found import FoundTips

MOST_TERMS, MOST_ORDERS, MOST_TIPS = 63, 6, 16
MOST_CONDITIONS, MOST_WORDS = 3, 25

[A_CARD] = noun("a card", of="card")
_RANK = Term(Role.ORDER, (), 1, 1, field="rank", word=word_at(Move, "rank"))
HIGHEST, LOWEST = _RANK, replace(_RANK, low=-1, high=-1)
ADVISED = Term(Role.ACTION, (f"with {CARDS}",), 1, ENDLESS, field="advised", word=word_at(Move, "advised"))

_SHARED = [*cache.sources(Path(__file__).parent), *sorted((cache.PACKAGE / "games" / "common").rglob("terms.py"))]
_CODE = cache.digest(_SHARED)

Phrase = tuple[str, str]  # a message, and what stands for {n} in it


@dataclass(frozen=True)
class Tip:
    """If all of `when` hold, keep to the moves that are all of `action` and `kinds`, by `order`; or avoid them."""

    action: Term
    kinds: tuple[Term, ...] = ()
    when: tuple[Term, ...] = ()
    avoids: bool = False
    order: Term | None = None

    @property
    def conditions(self) -> int:
        return len(self.kinds) + len(self.when)

    @property
    def noun(self) -> Term | None:
        return next((kind for kind in self.kinds if kind.role is Role.NOUN), None)

    def as_json(self) -> str:
        lists = {"kinds": [term.key for term in self.kinds], "when": [term.key for term in self.when]}
        return json.dumps({"action": self.action.key, **lists, "avoids": self.avoids, "order": _key(self.order)})


def _key(term: Term | None) -> object:
    return term and term.key


class Vocabulary:
    """`situation(view, record)` and `move(view, move, record)` are kernels. `usual` names any card or move."""

    def __init__(
        self,
        Situation: type,
        Move: type,
        situation: Callable[[Any, Any], None],
        move: Callable[[Any, int, Any], None],
        usual: Sequence[Term] = (A_CARD,),
        more: Iterable[Term] = (),
    ) -> None:
        self.records, self.kernels, [self.usual] = (Situation, Move), (situation, move), usual
        self.terms = [*terms_in(Situation), *terms_in(Move), *more]
        self.code = cache.digest([Path(situation.__code__.co_filename)], _CODE)

    def of(self, *roles: Role) -> list[Term]:
        return [term for term in self.terms if term.role in roles]

    def seat(self, game: Any, found: "FoundTips", adviser: Any) -> tuple[int, int]:
        """For the engine: the addresses of these tips, and of the strategy that follows them."""
        from tapete.tips.following import seated

        return seated(game, found, adviser)

    def read(self, text: str) -> Tip:
        """A file may hold any range of a field, so a tip outlives a change to the words."""
        try:
            given = json.loads(text)
            when = [self._term(key, Role.WHEN) for key in given["when"]]
            kinds = [self._term(key, Role.THAT) for key in given["kinds"]]
            order = given["order"] and self._term(given["order"], Role.ORDER)
            tip = Tip(self._term(given["action"], Role.ACTION), tuple(kinds), tuple(when), bool(given["avoids"]), order)
        except (ValueError, LookupError, TypeError, OverflowError):
            raise InputError(f"{quoted(text)} is no tip of this game") from None
        if tip.conditions > MOST_CONDITIONS or (tip.order and abs(tip.order.low) != 1):
            raise InputError(f"{quoted(text)} is no tip of this game")
        return tip

    def _term(self, key: Sequence[Any], role: Role) -> Term:
        field, (low, high) = key[0], (min(max(int(end), -ENDLESS), ENDLESS) for end in key[1:])
        terms = [*self.terms, ADVISED, HIGHEST, LOWEST]
        alike = [term for term in terms if term.field == field and (term.role is Role.WHEN) == (role is Role.WHEN)]
        same = [term for term in alike if term.key == key and (term.role is Role.ORDER) == (role is Role.ORDER)]
        return same[0] if same else replace(alike[0], role=role, low=low, high=high)

    def can_say(self, tip: Tip) -> bool:
        roles, fields = [kind.role for kind in tip.kinds], [kind.field for kind in tip.kinds]
        if len(set(fields)) < len(fields) or len({term.field for term in tip.when}) < len(tip.when):
            return False
        if bool(tip.kinds or tip.order) != (CARDS in tip.action.words[0]) and tip.action is not ADVISED:
            return False
        is_one_card = tip.noun is not None and tip.noun.words[0].startswith("the ")
        if is_one_card and any(kind.words[0].startswith(("from ", "ranked ")) for kind in tip.kinds):
            return False
        has_extremes = len((tip.noun or self.usual).words) > 1
        if tip.order and (tip.avoids or not (tip.order.words or has_extremes)):
            return False
        if tip.conditions > MOST_CONDITIONS or roles.count(Role.NOUN) > 1 or roles.count(Role.THAT) > 2:
            return False
        return len(sentence(self.phrases(tip)).split()) <= MOST_WORDS

    def phrases(self, tip: Tip) -> dict[str, list[Phrase]]:
        """All that `sentence` needs, in any language."""
        named, order = tip.noun or self.usual, tip.order
        form = 0 if not order or order.words else 1 if order.low > 0 else 2
        clauses = sorted((kind for kind in tip.kinds if kind.role is Role.THAT), key=_place)
        return {
            "when": [(term.words[0], term.number) for term in tip.when],
            "action": [(tip.action.words[tip.avoids], tip.action.number)],
            "noun": [(named.words[form], named.number)],
            "that": [(term.words[0], term.number) for term in clauses],
            "order": [(order.words[0], order.number)] if order and order.words else [],
        }


def _place(term: Term) -> int:
    """After the noun: its rank, then any other phrase, then a clause, and last a purpose."""
    return {"ranked": 0, "that": 2, "so": 3}.get(term.words[0].partition(" ")[0], 1)


def sentence(phrases: Mapping[str, Sequence[Sequence[str]]], _: Callable[[str], str] = str) -> str:
    """`_` translates. The pieces are whole clauses, and what joins them is translated too."""
    said = {part: [_(text).replace(NUMBER, number) for text, number in each] for part, each in phrases.items()}
    action = said["action"][0].replace(CARDS, cards_in(phrases, _))
    runs_on = not said["that"] and all(text.startswith(("with ", "in ")) for text, _n in phrases["order"])
    action = (" " if runs_on else ", ").join([action, *said["order"]])
    text = _("When {situation}, {action}.").format(situation=listed(said["when"], _), action=action)
    return text if said["when"] else f"{action[0].upper()}{action[1:]}."


def cards_in(phrases: Mapping[str, Sequence[Sequence[str]]], _: Callable[[str], str] = str) -> str:
    [named], clauses = ([_(text).replace(NUMBER, n) for text, n in phrases[part]] for part in ("noun", "that"))
    are_clauses = all(text.startswith("that ") for text, _n in phrases["that"])
    return " ".join([named, *([listed(clauses, _)] if clauses and are_clauses else clauses)])


def listed(items: Sequence[str], _: Callable[[str], str] = str) -> str:
    if len(items) < 2:
        return "".join(items)
    return _("{others} and {last}").format(others=", ".join(items[:-1]), last=items[-1])
