"""Crisps, for users' strategies and tips."""

from tapete.engine.usercode.compiler import CardsByName as _ByName
from tapete.games.common.counts import held, low_rank, one, size, top_rank
from tapete.games.crisps.rules import PASS, TAKE_STOCK, TAKE_UPCARD, is_special
from tapete.games.crisps.text import PACK
from tapete.games.crisps.view import unseen

card = _ByName(PACK)
