"""One whole HTML page, which needs no network."""

import base64
from pathlib import Path

import jinja2
from markupsafe import Markup

from tapete.markup import CARD_STYLE

_PAGE = jinja2.Template(
    Path(__file__).with_suffix(".html").read_text(encoding="utf-8"), autoescape=True, keep_trailing_newline=True
)


def whole_page(title: str, body: str) -> str:
    """`title` is text, and `body` HTML."""
    return str(_PAGE.render(title=title, body=Markup(body), card_style=Markup(CARD_STYLE)))


def embedded(png: bytes) -> str:
    """A picture's address that holds the picture."""
    return f"data:image/png;base64,{base64.b64encode(png).decode()}"
