import pytest
from hypothesis import given
from hypothesis import strategies as st

from broadly.language import load_language


def found(text, lang="en"):
    return [number.written for number in load_language(lang).grammar.numerals.find(text)]


@pytest.mark.parametrize(
    ("lang", "text", "numbers"),
    [
        ("en", "1,000 or 1 000 or 1000.00 or a thousand or 1'000", ["1000"] * 5),
        ("en", ".5 mg, 0.50 mg and 5mg", ["0.5", "0.5", "5"]),
        ("en", "-$50, $-50, −50 and 50", ["-50", "-50", "-50", "50"]),
        ("en", "3-1 on 2020-01-02 at 09:30", ["3-1", "2020-1-2", "9:30"]),
        ("en", "2.125 and 2,125 and 1.000.000", ["2.125", "2125", "1000000"]),
        ("en", "In 2020 100 people had COVID-19 in room A4.", ["2020", "100", "19"]),
        ("en", "2.5 million, 5 000 euros", ["2500000", "5000"]),
        ("en", "one hundred and five; twenty-one; nineteen hundred", ["105", "21", "1900"]),
        ("en", "two million three hundred thousand and six", ["2300006"]),
        ("en", "between one hundred and two hundred", ["100", "200"]),
        ("en", "between five and ten, two three, twenty a day", ["5", "10", "2", "3", "20"]),
        ("en", "No one has a tenant.", []),
        ("de", "2.125 und 2,125 und 1,5 Millionen", ["2125", "2.125", "1500000"]),
        ("de", "einhundertfünfundzwanzig, zweitausenddrei, ein Hund", ["125", "2003"]),
        ("fr", "quatre-vingt-dix-sept, soixante et onze, mille deux cents", ["97", "71", "1200"]),
        (
            "es",
            "treinta y cinco, veintidós, dos mil quinientos, mil millones",
            ["35", "22", "2500", "1000000000"],
        ),
        ("pt", "cento e cinco, duas mil e trezentas", ["105", "2300"]),
        ("it", "ventuno, centocinque, tremila, ventitré", ["21", "105", "3000", "23"]),
        ("nl", "tweeëntwintig, honderdvijf, vijfentwintig duizend", ["22", "105", "25000"]),
    ],
)
def test_a_number_has_one_written_form(lang, text, numbers):
    assert found(text, lang) == numbers


@given(st.integers(-(10**15), 10**15))
def test_grouping_changes_no_number(number):
    grouped = f"{number:,}"
    assert found(grouped) == found(grouped.replace(",", " ")) == [str(number)]
    assert found(grouped.replace(",", "."), "de") == [str(number)]
