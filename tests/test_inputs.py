"""Reading what users type."""

import numpy as np
import pydantic
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tapete import InputError
from tapete.engine.settings import UNSET, Settings, number, setting
from tapete.inputs import whole_number
from tapete.markup import as_csv


@pytest.mark.parametrize(
    "value", ["1000000", "1_000_000", "1,000,000", "1e6", "1E+6", "1M", "1m", "1000k", " 1 M ", 1e6, np.int64(10**6)]
)
def test_a_count_reads_as_people_write_it(value):
    assert whole_number(value, "n", 1, 10**9) == 1_000_000


@pytest.mark.parametrize("value", ["1,5", "1.000.000", "1.5", "", "many", "1e", "9" * 5000, True, None, float("inf")])
def test_anything_else_is_refused_briefly(value):
    with pytest.raises(InputError, match=r"^n must be .{20,200}$"):
        whole_number(value, "n", 1, 10**9)


@settings(derandomize=True, database=None)
@given(st.text("0123456789,._ekM- "))
def test_any_text_gives_a_count_in_range_or_an_input_error(text):
    try:
        assert 1 <= whole_number(text, "n", 1, 10**9) <= 10**9
    except InputError as error:
        assert str(error).startswith("n must be")


def test_an_invalid_mix_is_refused_with_its_cause():
    class Rules(Settings):
        cover: bool = setting(False, "")
        late_cover: bool = setting(False, "")

        @pydantic.model_validator(mode="after")
        def _check(self):
            if self.late_cover and not self.cover:
                raise ValueError("late_cover needs cover=true")
            return self

    with pytest.raises(InputError, match=r"^invalid mix of toy options: late_cover needs cover=true$"):
        Rules.read("toy option", {"late_cover": "yes"})


def test_a_number_may_have_a_word_for_a_value():
    class Rules(Settings):
        decks: int = number(UNSET, 1, 3, "", word="auto")

    assert [Rules.read("option", {"decks": value}).plain()["decks"] for value in ("AUTO", "2")] == ["auto", 2]
    with pytest.raises(InputError, match="decks, if not 'auto', must be a whole number from 1 to 3"):
        Rules.read("option", {"decks": -1})


def test_csv_cells_cannot_be_formulas():
    assert as_csv([{"name": "=1+1", "value": -2, "list": ["a"]}]) == 'name,value,list\n\'=1+1,-2,"[""a""]"\n'
