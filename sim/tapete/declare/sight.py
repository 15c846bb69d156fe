"""What a seat sees in a plugin's game, for its notes."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from tapete.declare.rules import hidden_of
from tapete.declare.text import PluginText
from tapete.engine.contract import Sheet
from tapete.engine.fields import declared
from tapete.engine.sets import members
from tapete.engine.sight import Sight
from tapete.jit.records import dtype_of, fields_of


def sight_of(given: Mapping[str, Any], view_class: type, text: PluginText) -> Sight:
    """By its `hidden_from`; or else its fields' kinds, leaving out any set that has a whole suit, as trumps do."""
    pack, hidden = text.PACK, hidden_of(given)
    cards, sets = ([each for each in declared(view_class) if each.kind.name == k] for k in ("card", "set of cards"))
    suits = [pack.whole_suit(suit) & pack.cards for suit in range(len(pack.suits))]

    def unseen(state: Any, view: Any) -> Sequence[int]:
        if "hidden_from" in given:
            return text.ask("hidden_from", text.known_cards, state, int(view.seat))
        if hidden:
            return hidden.hidden_from(state, view.seat)
        shown = (value for each in sets for value in each.values(view) if value not in suits)
        seen = {*(card for each in cards for card in each.values(view)), *(card for s in shown for card in members(s))}
        held = Counter(card for card in map(pack.read, text.hand(state, view.seat)) if card is not None)
        return [card for card in (Counter(pack.deck) - held).elements() if card not in seen]

    def is_secret(state: Any) -> bool:
        return takes_secrets and text.ask("is_secret", bool, state)

    takes_secrets = getattr(getattr(given.get("is_secret"), "__code__", None), "co_argcount", 0) == 1
    public = dtype_of(given["Public"])
    carried = [
        name for name in fields_of(given["Public"]) if name not in fields_of(Sheet) and public[name].base.kind in "ib"
    ]
    return Sight(unseen=unseen, is_secret=is_secret, carried=carried)
