"""Brisca, for users' strategies and tips."""

from tapete.engine.usercode.compiler import CardsByName as _ByName
from tapete.games.brisca.rules import EXCHANGE, PASS
from tapete.games.brisca.text import PACK
from tapete.games.common.brisca.cards import cheapest, points_in, points_of
from tapete.games.common.tricks import beating

card, cards = _ByName(PACK), _ByName(PACK, several=True)
