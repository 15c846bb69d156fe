"""Reports, at a tiny n. test_atlas.py plays every claim, variant and gauge of every game, and draws their pages."""

import re

import pytest

from tapete import InputError, write_report
from tapete.games import claims_of, find_game
from tapete.markup import Section, as_html, markdown_table
from tests.support.commands import snapshot, tapete

HEADINGS = [
    *("What to do at the table", "Findings", "Tips", "Facts", "Variants", "Seats", "What runs out", "The players"),
    "How to reproduce it",
]


@pytest.mark.parametrize("game", [*map(find_game, ["crisps", "cinquecento", "pyramid"])], ids=lambda game: game.id)
@pytest.mark.compiled
def test_a_game_s_report_is_whole_and_needs_nothing_else(game, tmp_path):
    outcome = tapete("report", game.id, "-n", 6, "--workers", 1, "--out", tmp_path / "report")
    assert outcome.out.strip() == str(tmp_path / "report" / "index.html")
    markdown, page = (
        (tmp_path / "report" / name).read_text(encoding="utf-8") for name in (f"{game.id}.md", "index.html")
    )
    headings = re.findall(r"^## (.*)", markdown, re.MULTILINE)
    assert headings in (HEADINGS, [heading for heading in HEADINGS if heading != "Tips"])
    assert all(f"`{claim_id}`" in markdown and f"<code>{claim_id}</code>" in page for claim_id in claims_of(game))
    figures = re.findall(r"\]\((figures/.*?)\)", markdown)
    assert {tmp_path / "report" / path for path in figures} == set(tmp_path.rglob("*.png"))
    assert page.count('src="data:image/png;base64,iVBOR') == len(figures) >= 4
    for link in re.findall(r'(?:src|href)="(?!data:)([^"]*)"', page):
        assert f'id="{link.removeprefix("#")}"' in page
    assert not re.search(r"\b(nan|None|inf)\b", markdown)
    assert f"tapete report {game.id} -n 6 --seed 0" in markdown


@pytest.mark.slow
def test_reports_join_an_index_and_replace_only_their_own_files(tmp_path):
    out = tmp_path / "report"
    write_report("crisps", out=out, n=6)
    (out / "figures" / "crisps" / "mine.png").write_text("mine")
    index = write_report("hearts", "crisps", out=out, n=7).read_text(encoding="utf-8")
    assert all(f'href="{game}.html"' in index and (out / f"{game}.html").exists() for game in ("hearts", "crisps"))
    assert "(hearts.md)" in (out / "README.md").read_text(encoding="utf-8")
    assert (out / "figures" / "crisps" / "mine.png").read_text() == "mine"


@pytest.mark.parametrize("name", ["README.md", "index.html", "crisps.md", "figures", "figures/crisps/tips.png"])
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
    assert '<td data-label="cards"><span class="card">Q♠</span> <span class="card red">2♥</span></td>' in page
