"""The files that a page fetches as bytes: compressed, checksummed, and named after their content."""

import json
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import PurePath

from tasks.cache import cached, digest


@dataclass(frozen=True)
class Asset:
    name: str
    title: str
    """What a message calls it."""
    packed: bytes
    url: str

    def to_json(self) -> dict[str, object]:
        return {"url": self.url, "size": len(self.packed), "title": self.title}


def asset(name: str, title: str, content: bytes) -> Asset:
    """Compressed here because many hosts would not; zlib, not gzip, which proxies take for an archive."""
    folder = cached("zlib", [content], lambda to: (to / "packed").write_bytes(zlib.compress(content, 9)))
    packed = (folder / "packed").read_bytes()
    if len(packed) > 0.98 * len(content):  # A table is compressed already, and stored bytes unpack faster.
        packed = zlib.compress(content, 0)
    return Asset(name, title, packed, f"assets/{PurePath(name).stem}.{digest([packed])}.bin")


def pack(name: str, title: str, files: Mapping[str, bytes]) -> Asset:
    """Files for Pyodide's file system: a line of JSON with their paths and sizes, then their bytes."""
    paths = sorted(files)
    header = json.dumps({path: len(files[path]) for path in paths}, separators=(",", ":"))
    return asset(name, title, b"".join([header.encode(), b"\n", *(files[path] for path in paths)]))
