"""Our messages in another language, from the gettext catalogues in locale/."""

import functools
import gettext
import io
from collections.abc import Callable
from pathlib import Path

import polib

from tapete.inputs import one_of

ENGLISH = "en"
CATALOGUES = Path(__file__).with_name("locale")


def read_language(name: object) -> str:
    return one_of(name, [ENGLISH, *sorted(file.stem for file in CATALOGUES.glob("*.po"))], "language")


@functools.cache
def translator(language: str) -> Callable[[str], str]:
    """What a catalogue lacks, such as a plugin's own words, stays as it is."""
    if language == ENGLISH:
        return str
    return gettext.GNUTranslations(io.BytesIO(polib.pofile(str(CATALOGUES / f"{language}.po")).to_binary())).gettext
