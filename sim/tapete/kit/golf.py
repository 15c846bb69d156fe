"""Golf, for users' strategies and tips."""

from tapete.engine.usercode.compiler import CardsByName as _ByName
from tapete.games.common.piles import top
from tapete.games.golf.grids import UNKNOWN, card_at, value_of
from tapete.games.golf.rules import DRAW, FLIP, KNOCK, PLAIN_TOSS, SWAP, TAKE, TOSS, lap
from tapete.games.golf.text import PACK
from tapete.games.golf.view import CHOOSING, DRAWN, OPENING, TAKEN, down

card, cards = _ByName(PACK), _ByName(PACK, several=True)
