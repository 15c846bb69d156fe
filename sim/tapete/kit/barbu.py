"""Barbu, for users' strategies and tips."""

from tapete.engine.usercode.compiler import CardsByName as _ByName
from tapete.games.barbu.contracts import (
    DOMINO,
    LAST_TWO,
    NO_HEARTS,
    NO_KING,
    NO_MEN,
    NO_QUEENS,
    NO_TRICKS,
    SEVENTH_LAST,
    TRUMPS,
)
from tapete.games.barbu.text import PACK
from tapete.games.barbu.view import CALL, CALLING, CHOOSE, CHOOSING, NAME_TRUMPS, NAMING, PASS, PLAYING, unseen
from tapete.games.common.tricks import beating

card, cards = _ByName(PACK), _ByName(PACK, several=True)
