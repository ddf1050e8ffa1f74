"""Which format a file is in. Its content decides, since pasted cells and pipes have no name."""

import re
from itertools import dropwhile, islice

from broadly.errors import InputError
from broadly.files.formats.delimited import delimited_grids
from broadly.files.formats.json_records import json_grids
from broadly.files.formats.workbook import workbook_grids
from broadly.files.formats.xml_records import xml_grids
from broadly.files.grid import Grid
from broadly.files.source import ZIP_SIGNATURE, FileSource
from broadly.tables.container import MAGIC

UNREADABLE = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file. Save it as .xlsx or CSV",
    **dict.fromkeys(
        [b"\x1f\x8b", b"BZh9", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd", b"7z\xbc\xaf", b"Rar!\x1a", b"PK\x05\x06"],
        "compressed: unpack it first",
    ),
    b"ARROW1": "an Arrow file. Export it as CSV or JSON Lines",
    b"SQLite format 3\0": "a database. Export its pairs as CSV",
    MAGIC: "one of Broadly's tables, not a file of pairs",
    b"%PDF-": "a PDF. Copy its pairs into a spreadsheet",
    b"PAR1": "a Parquet file. Export it as CSV or JSON Lines",
}
# How each begins. Markup that shares its line with a tab is a cell that someone typed.
TEXT_FORMATS = [
    (re.compile(r"\s*<([?!]|[\w:-]+[^<>]*>[ \t]*(\n|<\w[^\t\n]*(\n|$)))"), {".xml"}, xml_grids),
    (re.compile(r'\s*(\{\s*["}]|\[\s*[\[\]{])'), {".json", ".jsonl", ".ndjson"}, json_grids),
    # JSON Lines under a title or a broken first line.
    (re.compile(r'(.*\n)+\{\s*"[^"\n]+"\s*:[^\t\n]*\}\s*(\n|$)'), set(), json_grids),
]


def grids_of(source: FileSource) -> list[Grid]:
    """The ways to see a file as rows, likeliest first."""
    if source.starts_with(ZIP_SIGNATURE):
        return workbook_grids(source)
    for signature, complaint in UNREADABLE.items():
        if source.starts_with(signature):
            raise InputError(f"{source.name} is {complaint}.")
    if source.starts_with(b"ustar", offset=257) and source.starts_with(b"\0", offset=99):
        raise InputError(f"{source.name} is a tar archive: unpack it first.")
    opening = "".join(islice(dropwhile(str.isspace, source.lines()), 10))[:4096]
    if opening.count("\0") > len(opening) / 4:
        raise InputError(f"{source.name} is binary, or UTF-16 without a byte-order mark. Save it as UTF-8.")
    for pattern, suffixes, grids in TEXT_FORMATS:
        if opening and (source.suffix in suffixes or pattern.match(opening)):
            return grids(source)
    return delimited_grids(source)
