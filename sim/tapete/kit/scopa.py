"""Scopa, for users' strategies and tips."""

from tapete.engine.usercode.compiler import CardsByName as _ByName
from tapete.games.scopa.captures import card_in, left_by, move_of, taken_in, total_of, value_of, won_by
from tapete.games.scopa.rules import side_of
from tapete.games.scopa.text import PACK
from tapete.games.scopa.view import unseen

card, cards = _ByName(PACK), _ByName(PACK, several=True)
