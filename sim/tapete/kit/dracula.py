"""Dracula, for users' strategies and tips."""

from tapete.engine.usercode.compiler import CardsByName as _ByName
from tapete.games.dracula.lines import EMPTY, VAMPIRE, value_of
from tapete.games.dracula.rules import card_and_cell, move_of, scores_rows
from tapete.games.dracula.text import PACK

card, cards = _ByName(PACK), _ByName(PACK, several=True)
