"""Figures as text."""

import pytest

from tapete.studies.core.wording import with_interval


@pytest.mark.parametrize(
    ("figures", "unit", "support", "text"),
    [
        ((0.4412, 0.4371, 0.4453), "share", 900, "44.1% (43.7% to 44.5%)"),
        ((0.0003, 0, 0.0042), "share", 900, "0.03% (0.00% to 0.42%)"),
        ((-0.012, -0.03, 0.006), "points", 900, "−1.2 points (−3.0 to +0.6)"),
        ((6, 6, 6), "number", 900, "6"),
        ((0.5, None, None), "share", 12, "50.0% (in 12 matches)"),
        ((None, None, None), "number", 0, "n/a"),
    ],
)
def test_a_figure_shows_the_digits_that_its_interval_supports(figures, unit, support, text):
    row = dict(zip(("estimate", "low", "high"), figures, strict=True)) | {"unit": unit, "support": support}
    assert with_interval(row) == text
