"""Every message that a sheet of one of our games can show."""

import re
from pathlib import Path

import tapete
from tapete import markup
from tapete.games import all_games
from tapete.questions import Tip
from tapete.report import drawing
from tapete.studies.core.wording import nth

PACKAGE = Path(tapete.__file__).parent
_WITH_MESSAGES = (
    "tips/vocabulary.py",
    "markup.py",
    "report/sheet.py",
    "report/drawing.py",
    "report/templates/sheet.html",
)


def messages():
    sources = "".join((PACKAGE / name).read_text(encoding="utf-8") for name in _WITH_MESSAGES)
    yield from re.findall(r'\b_\(\s*"([^"]+)"', sources)
    yield from (*drawing.CARD_ROWS.values(), *drawing.WORD_ROWS.values(), *drawing.SUITS.values(), *map(nth, range(8)))
    yield from (*markup._SPANISH_RANKS.values(), *(markup._SUITS[suit] for suit in "oceb"))
    for game in all_games():
        yield from (words for term in (*game.terms.terms, game.terms.usual) for words in term.words)
        yield from (
            tip.says
            for tip in game.claims
            if type(tip) is Tip and "novice" in tip.followers and not (tip.rules or tip.by_heart)
        )
