"""The printed sheets, and their Spanish."""

import re
from pathlib import Path

import polib
import pytest

from tapete.language import CATALOGUES
from tapete.report.results import ResultsFolder
from tapete.report.sheet import Sheet
from tests.support import commands
from tests.tips.messages import messages

ROOT = Path(__file__).parents[2]
SPANISH = {entry.msgid: entry.msgstr for entry in polib.pofile(str(CATALOGUES / "es.po"))}


def test_every_message_has_its_spanish_with_the_same_blanks():
    assert [message for message in messages() if message not in SPANISH] == []
    for english, spanish in SPANISH.items():
        assert sorted(re.findall(r"{\w+}", english)) == sorted(re.findall(r"{\w+}", spanish)), english


def test_a_published_sheet_is_today_s_and_has_no_english_left(game):
    results, missing = ResultsFolder(ROOT / "data" / "results").read(game.id), set()

    def translate(message):
        missing.update({message} - SPANISH.keys() - {game.name})
        return SPANISH.get(message, message)

    for language, _ in (("en", str), ("es", translate)):
        sheet = Sheet(results, language, _).html()
        assert sheet == (ROOT / "reports" / "sheets" / f"{game.id}.{language}.html").read_text(encoding="utf-8")
        assert sheet.count("<li>") == sheet.count('class="good"') <= 5
    assert missing == set()


@pytest.mark.slow
def test_the_command_writes_the_spanish_sheet_and_replaces_no_other_file(tmp_path, blank_pictures):
    flags = ["report", "crisps", "--results", ROOT / "data" / "results", "--out", tmp_path, "--lang"]
    assert "unknown language 'fr'" in commands.tapete(*flags, "fr").err
    sheet = Path(commands.tapete(*flags, "es").out.strip())
    assert sheet.name == "crisps.es.html" and "cómo jugar mejor" in sheet.read_text(encoding="utf-8")
    sheet.write_text("mine")
    assert commands.tapete(*flags, "es").status == 2 and sheet.read_text() == "mine"
