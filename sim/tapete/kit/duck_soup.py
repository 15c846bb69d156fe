"""Duck Soup, for users' strategies and tips."""

from tapete.engine.usercode.compiler import CardsByName as _ByName
from tapete.games.duck_soup.rules import ANSWER, DUCK, FOURTH, LEAD, SILENT, THIRD, better
from tapete.games.duck_soup.text import PACK
from tapete.games.duck_soup.view import unseen

card, cards = _ByName(PACK), _ByName(PACK, several=True)
