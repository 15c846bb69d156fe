"""Bugami, for users' strategies and tips."""

from tapete.engine.usercode.compiler import CardsByName as _ByName
from tapete.games.bugami.rules import bug_suit, bugs_in_trick
from tapete.games.bugami.text import PACK
from tapete.games.bugami.view import BID, MISERE, unseen
from tapete.games.common.tricks import beating

card, cards = _ByName(PACK), _ByName(PACK, several=True)
