"""Cinquecento, for users' strategies and tips."""

from tapete.engine.usercode.compiler import CardsByName as _ByName
from tapete.games.cinquecento.rules import ASK, DECLARE, NO, PASS, YES, declarable
from tapete.games.cinquecento.text import PACK
from tapete.games.cinquecento.view import ANSWERING, PLAYING, POLLED
from tapete.games.common.brisca.cards import cheapest, points_in, points_of
from tapete.games.common.tricks import beating

card, cards = _ByName(PACK), _ByName(PACK, several=True)
