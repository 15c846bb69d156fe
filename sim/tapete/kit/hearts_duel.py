"""Hearts Duel, for users' strategies and tips."""

from tapete.engine.usercode.compiler import CardsByName as _ByName
from tapete.games.common.penalties import HEARTS, QUEEN
from tapete.games.common.tricks import beating
from tapete.games.hearts_duel.text import PACK
from tapete.games.hearts_duel.view import CLUBS, DIAMONDS, SPADES, unseen

card, cards = _ByName(PACK), _ByName(PACK, several=True)
