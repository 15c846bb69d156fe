"""Mate, for users' strategies and tips."""

from tapete.engine.usercode.compiler import CardsByName as _ByName
from tapete.games.mate.holdings import kinds, value_of
from tapete.games.mate.rules import FOREPLACE, NO_CARD, PASS, answering
from tapete.games.mate.text import PACK

card, cards = _ByName(PACK), _ByName(PACK, several=True)
