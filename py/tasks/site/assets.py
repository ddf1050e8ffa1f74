"""The files that a page fetches as bytes: compressed, checksummed, and named after their content."""

import json
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import PurePath

import deflate

from tasks.cache import cached, digest


@dataclass(frozen=True)
class Asset:
    name: str
    title: str
    """What a message calls it."""
    packed: bytes
    url: str
    inflated: int | None = None
    """The length of the content, if browsers are to keep that too, to start sooner."""

    def to_json(self) -> dict[str, object]:
        described = {"url": self.url, "size": len(self.packed), "title": self.title}
        return described | ({"inflated": self.inflated} if self.inflated else {})


def asset(name: str, title: str, content: bytes) -> Asset:
    """Compressed here because many hosts would not; zlib, not gzip, which proxies take for an archive."""
    folder = cached("deflate", [content], lambda to: (to / "stream").write_bytes(_compressed(content)))
    stream = (folder / "stream").read_bytes()
    return Asset(name, title, stream, f"assets/{PurePath(name).stem}.{digest([stream])}.bin")


def at_start_up(name: str, title: str, content: bytes) -> Asset:
    return replace(asset(name, title, content), inflated=len(content))


def _compressed(content: bytes) -> bytes:
    if len(zlib.compress(content, 1)) > 0.98 * len(content):
        return zlib.compress(content, 0)  # A table is compressed already, and stored bytes unpack faster.
    return bytes(deflate.zlib_compress(content, 10))  # 5% smaller than zlib's best


def pack(name: str, title: str, files: Mapping[str, bytes]) -> Asset:
    return asset(name, title, packed(files))


def packed(files: Mapping[str, bytes]) -> bytes:
    """Files for Pyodide's file system: a line of JSON with their paths and sizes, then their bytes."""
    paths = sorted(files)
    header = json.dumps({path: len(files[path]) for path in paths}, separators=(",", ":"))
    return b"".join([header.encode(), b"\n", *(files[path] for path in paths)])
