"""Pyramid, for users' strategies and tips."""

from tapete.engine.usercode.compiler import CardsByName as _ByName
from tapete.games.pyramid.layout import PYRAMID
from tapete.games.pyramid.rules import DRAW, NO_CARD, RECYCLE, places_of, stock_of, waste_of
from tapete.games.pyramid.text import PACK

card, cards = _ByName(PACK), _ByName(PACK, several=True)
