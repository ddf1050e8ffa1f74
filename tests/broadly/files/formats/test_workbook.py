import io
import zipfile

import openpyxl
import pytest

from broadly.errors import InputError
from broadly.files import read_pairs
from broadly.files.formats import package

from ..saving import (
    HEADER,
    ROWS,
    read,
    saved,
    sides,
    workbook,
)


def test_a_sheet_can_be_picked():
    data = workbook(One=[["t", "h"], ["a", "b"]], Two=[["t", "h"], [1984, "a year"]])
    assert sides(read(data)) == [("a", "b")]
    assert sides(read(data, sheet="two")) == [("1984", "a year")]


@pytest.mark.parametrize("room", [0, 300, 10**6])
def test_a_sheet_reads_the_same_whether_or_not_its_rows_are_kept(monkeypatch, room):
    monkeypatch.setattr("broadly.files.formats.workbook.MOST_BYTES_KEPT", room)
    pairs = [(f"A dog runs {n} miles.", "It runs.") for n in range(60)]
    file = read(workbook(Pairs=[["t", "h"], *pairs]))
    assert sides(file) == sides(file) == pairs


def test_a_sheet_with_only_a_header_is_passed_over():
    assert read(workbook(Template=[HEADER], Filled=[HEADER, *ROWS])).layout.grid.sheet == "Filled"
    with pytest.raises(InputError, match="header but no pairs"):
        read(workbook(Template=[HEADER]))


def test_a_merged_cell_fills_only_its_own_rows():
    sheet = (book := openpyxl.Workbook()).active
    for row in [["t", "h"], ["a", "b"], ["c", None], [None, None], ["d", None], ["=A2", "=B2"]]:
        sheet.append(row)
    sheet.merge_cells("B2:B4")
    *pairs, missing, formulas = sides(read_pairs(saved(book)))
    assert (pairs, missing) == ([("a", "b"), ("c", "b")], "The hypothesis is missing.")
    assert "no saved values" in formulas


def test_a_workbook_is_limited_by_its_cells_and_by_the_text_in_them(monkeypatch):
    sheet = (book := openpyxl.Workbook()).active
    for row in [["t", "h"], *[["a" * 30_000, "b"]] + [[None, "b"]] * 99]:
        sheet.append(row)
    sheet.merge_cells("A2:A101")
    with pytest.raises(InputError, match="unpacks to over the limit"):
        read_pairs(saved(book), limit=1_000_000)
    monkeypatch.setattr(package, "MAX_ELEMENTS", 500)
    with pytest.raises(InputError, match="too many cells"):
        read_pairs(saved(book))


@pytest.mark.parametrize(
    ("part", "cause"), [("META-INF/manifest.xml", "OpenDocument"), ("word/document.xml", "Word")]
)
def test_other_zips_are_named(part, cause):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr(part, "")
    with pytest.raises(InputError, match=cause):
        read_pairs(data.getvalue())
