"""A table made as small as can be for download, with every count unchanged. This takes a minute."""

import zlib

import numpy as np
from numpy.typing import ArrayLike

from broadly.tables.container import THOROUGHLY, Ways, pack, pack_integers, pack_lines
from broadly.tables.postings import LONG_GAP, Documents, blocks_of_gaps
from broadly.tables.table import KIND, Table
from recipes.ordering import new_numbers

WAYS: Ways = [*THOROUGHLY, *((9, 9, way) for way in (zlib.Z_FILTERED, zlib.Z_RLE, zlib.Z_HUFFMAN_ONLY))]


def compact(table: Table) -> bytes:
    """The same table in format 2, with similar documents together."""
    hosts = {
        row: max(table.rows[word] for word in term.split(" "))
        for row, term in enumerate(table.terms)
        if " " in term
    }
    words = [table.postings[row] for row in range(len(table.terms)) if row not in hosts]
    numbers = new_numbers(words, table.documents).astype(np.int32)
    rows = [np.sort(numbers[table.postings[row]]) for row in range(len(table.terms))]
    nested = [np.searchsorted(rows[host], rows[row]).astype(np.int32) for row, host in hosts.items()]
    sections: dict[str, bytes | list[bytes]] = {
        "terms": pack_lines(table.terms),
        "frequencies": pack_integers(table.postings.frequencies),
        "nested/rows": _planes(np.diff(list(hosts), prepend=0)),
        "nested/hosts": _planes(list(hosts.values())),
        **_sections("", [documents for row, documents in enumerate(rows) if row not in hosts]),
        **_sections("nested/", nested),
    }
    return pack(KIND, 2, table.about, sections, WAYS)


def _sections(prefix: str, lists: list[Documents]) -> dict[str, list[bytes]]:
    if not lists:
        return {}
    blocks = dict(blocks_of_gaps(np.array([len(numbers) for numbers in lists]), np.concatenate(lists)))
    sections = {f"{prefix}blocks": _planes(list(blocks))}
    for block, gaps in enumerate(blocks.values()):
        short = np.minimum(gaps, LONG_GAP).astype(np.uint8).tobytes()
        sections[f"{prefix}postings/{block}"] = [short, *_planes(gaps[gaps >= LONG_GAP])]
    return sections


def _planes(values: ArrayLike) -> list[bytes]:
    return [plane.tobytes() for plane in np.frombuffer(pack_integers(values), np.uint8).reshape(4, -1)]
