"""Continental, for users' strategies and tips."""

from tapete.engine.usercode.compiler import CardsByName as _ByName
from tapete.games.common.piles import top
from tapete.games.continental.holdings import points, points_of, size
from tapete.games.continental.melds import is_down
from tapete.games.continental.moves import BUY, DISCARD, DRAW, GO_DOWN, GO_OUT, PASS, TAKE, move_of, named_by, verb_of
from tapete.games.continental.text import PACK

card, cards = _ByName(PACK), _ByName(PACK, several=True)
