"""Hearts, for users' strategies and tips."""

from tapete.engine.usercode.compiler import CardsByName as _ByName
from tapete.games.common.penalties import HEARTS, QUEEN, penalty_points
from tapete.games.common.tricks import is_discarding, is_following, is_leading
from tapete.games.hearts.players.reading import ducks, is_last
from tapete.games.hearts.rules import CLUBS, DIAMONDS, SPADES, hearts_broken
from tapete.games.hearts.text import PACK
from tapete.games.hearts.view import unseen

card, cards = _ByName(PACK), _ByName(PACK, several=True)
