"""Tien Len, for users' strategies and tips."""

from tapete.engine.usercode.compiler import CardsByName as _ByName
from tapete.games.tien_len.plays import PASS, TWOS, height_of, shape_of, top_height
from tapete.games.tien_len.rules import is_chop
from tapete.games.tien_len.text import PACK
from tapete.games.tien_len.view import cards_held, unseen

card, cards = _ByName(PACK), _ByName(PACK, several=True)
