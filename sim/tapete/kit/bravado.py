"""Bravado, for users' strategies and tips."""

from tapete.engine.usercode.compiler import CardsByName as _ByName
from tapete.games.bravado.rules import CHICKEN, FLIP, STOP, stack_size
from tapete.games.bravado.series import can_bust, is_red
from tapete.games.bravado.text import PACK

card, cards = _ByName(PACK), _ByName(PACK, several=True)
