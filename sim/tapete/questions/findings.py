"""What a game's findings.py declares: titles and reasons, written for results that are already known.

Each says what it assumes, and is left out of a page whose results say otherwise. Figures are never written here. The
usual sentence with its figure follows `text`, unless that has fields such as `{gain}`, which the results fill in.
"""

from dataclasses import KW_ONLY, dataclass


@dataclass(frozen=True)
class Writeup:
    subject: str
    assumes: object
    title: str
    text: str = ""
    _: KW_ONLY
    headline: int = 0  # its place on the front page, from 1


class OnClaim(Writeup):
    """`subject` is a claim's name, and `assumes` its verdict.

    A tip's fields are `{gain}`, or `{novice_gain}` if its headline is a novice's, and `{always}`, as wins in 100 with
    no sign. A fact's are its parts and then its `also`, in order, among each kind of player:
    `{experts[0]}`, `{novices[2]}`, `{perfect[1]}`.
    """


class OnSeats(Writeup):
    """`subject` is a variant's label, and `assumes` its state, such as "fair", "close", "depends" or "seat 1 gains".

    `{edge}` is that seat's, as wins in 100 with no sign. `{within[LABEL]}` bounds every edge of a variant that has no
    clear one.
    """


class OnStock(Writeup):
    """`subject` is a variant's label, and `assumes` the least and most that `{share}` may be.

    That is how often the first resource runs out. `{shares[LABEL]}` is the same under another variant.
    """


@dataclass(frozen=True)
class Erratum:
    """A slip of wording in the rulebook, which gets no verdict."""

    section: str
    text: str
