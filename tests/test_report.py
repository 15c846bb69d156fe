"""Reports, at a tiny n. test_atlas.py has the published ones."""

import re
from pathlib import Path

import pytest

from tapete import InputError, write_report
from tapete.games import claims_of, find_game
from tapete.markup import Section, as_html, markdown_table
from tests.support.commands import snapshot, tapete

FORMAT_1 = Path(__file__).parent / "studies" / "formats" / "1" / "report"


def text_of(file):
    return file.read_text(encoding="utf-8")


@pytest.mark.parametrize("game", [*map(find_game, ["crisps", "pyramid"])], ids=lambda game: game.id)
@pytest.mark.compiled
def test_a_game_s_report_is_whole_and_needs_nothing_else(game, tmp_path):
    out = tmp_path / "report"
    outcome = tapete("report", game.id, "-n", 6, "--workers", 1, "--out", out)
    assert outcome.out.strip() == str(out / "index.html")
    assert all(f"`{claim_id}`" in text_of(out / "details" / f"{game.id}.md") for claim_id in claims_of(game))
    pictured = set()
    for page in (out / f"{game.id}.md", out / "details" / f"{game.id}.md"):
        markdown, html = text_of(page), text_of(page.with_suffix(".html"))
        figures = re.findall(r"\]\((figures/.*?)\)", markdown)
        pictured |= {page.parent / path for path in figures}
        assert html.count('src="data:image/png;base64,iVBOR') == len(figures) > 0
        for file, heading in re.findall(r'(?:src|href)="(?!data:)([^"#]*)#?([^"]*)"', html):
            assert not heading or f'id="{heading}"' in (text_of(page.parent / file) if file else html)
            assert (page.parent / file).exists()
        assert not re.search(r"\b(nan|None|inf)\b", markdown)
        assert f"tapete report {game.id} -n 6 --seed 0" in markdown
    assert pictured == set(tmp_path.rglob("*.png"))
    assert "The seats are fair" not in text_of(out / f"{game.id}.md")


def test_results_of_format_1_still_make_a_report(tmp_path, blank_pictures):
    before = snapshot(FORMAT_1)
    write_report(out=tmp_path, results=FORMAT_1)
    page = text_of(tmp_path / "crisps.md")
    assert all(words in page for words in ("older than the code", "## Is it fair?", "--effort full --seed 4052"))
    assert text_of(tmp_path / "details" / "crisps.md").count("### ") > 15
    assert snapshot(FORMAT_1) == before


@pytest.mark.slow
def test_reports_join_an_index_and_replace_only_their_own_files(tmp_path, blank_pictures):
    out = tmp_path / "report"
    write_report("crisps", out=out, n=6)
    (out / "figures" / "crisps" / "mine.png").write_text("mine")
    index = write_report("hearts", "crisps", out=out, n=7).read_text(encoding="utf-8")
    assert all(f'href="{game}.html"' in index and (out / f"{game}.html").exists() for game in ("hearts", "crisps"))
    assert "(hearts.md)" in (out / "README.md").read_text(encoding="utf-8")
    assert (out / "figures" / "crisps" / "mine.png").read_text() == "mine"


@pytest.mark.parametrize(
    "name",
    ["README.md", "index.html", "crisps.md", "figures", "figures/crisps/tips.png", "details", "details/crisps.md"],
)
def test_somebody_else_s_file_is_never_replaced(tmp_path, name):
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / name).write_text("mine")
    before = snapshot(tmp_path)
    with pytest.raises(InputError, match="is not part of one"):
        write_report("crisps", out=tmp_path, n=6)
    assert snapshot(tmp_path) == before


def test_text_stays_text_in_markdown_and_html():
    hostile = "<script>a|b</script> *x* _y_ [z](http://z) &lt; a_b `<i>|`"
    page = as_html(markdown_table(Section("", [{"name": hostile, "cards": "`Q♠ 2♥`"}])))
    assert "&lt;script&gt;a|b&lt;/script&gt; *x* _y_ [z](http://z) &amp;lt; a_b <code>&lt;i&gt;|</code>" in page
    assert '<td data-label="cards"><span class="card">Q<small>♠</small></span> <span class="card red">2<' in page


@pytest.mark.parametrize(("card", "shown"), [("T♦", "10<small>♦"), ("No", "Knight<small> coins"), ("??", "card down")])
def test_cards_are_drawn_as_players_know_them(card, shown):
    assert shown in as_html(f"`{card}`")
