"""The documents in a user's files. docs/corpus.md says what a document is in each format."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

from broadly.corpus import wikipedia
from broadly.corpus.indexing import Progress, silent
from broadly.corpus.lines import Line, lines, text_blocks
from broadly.corpus.sampling import Passage
from broadly.corpus.unpacking import CorpusFiles, Stream
from broadly.decoding import BYTE_ORDER_MARK, NotText
from broadly.errors import InputError
from broadly.tables.container import MAGIC

LONGEST_DOCUMENT = 1_000_000  # characters
LONGEST_RECORD = 10_000_000
PASSAGE = 1_000
TEXT_FIELDS = ("text", "content", "contents", "body", "document", "sentence")
MAX_NOTES = 12

_PASSAGES = re.compile(rf".{{1,{PASSAGE}}}(?:\s|\Z)|.{{{PASSAGE}}}", re.DOTALL)
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_CODE_FENCE = re.compile(r"\s*```\w*\s*")
_JSON_LINES_NAME = re.compile(r"\.(jsonl?|ndjson)(\.\w+)?$", re.IGNORECASE)
_OTHER_SIGNATURES = {
    MAGIC: "is a table already, not a corpus",
    b"\x28\xb5\x2f\xfd": "is packed with zstd. Unpack it, or use gzip, bzip2, xz or zip",
    b"7z\xbc\xaf": "is packed with 7z. Unpack it, or use gzip, bzip2, xz or zip",
    b"PK\x03\x04": "is an office document or an e-book. Save it as plain text",
}
_OTHER_KINDS = {
    r"%PDF-|\{\\rtf": "is a formatted document. Save it as plain text",
    r".*\x00": "holds NUL bytes, so it is not plain text. Save it as text, in UTF-8",
    r"\s*<(\?xml|!doctype|html)": "is XML or HTML, but no Wikipedia dump. Save its text as plain text",
    r'\s*(\[\s*\{\s*|\{\s*\n\s*)"': "is JSON, but not JSON Lines. Put each record on a line of its own",
}


class CorpusReader:
    """Iterate over it once for the entries. `notes` then says what was not simply read as it stands."""

    def __init__(self, paths: Iterable[Path], field: str | None = None, progress: Progress = silent) -> None:
        self.notes: list[str] = []
        self._files = CorpusFiles(paths)
        self._fields = (field.casefold(),) if field else TEXT_FIELDS
        self._progress = progress

    def __iter__(self) -> Iterator[Passage]:
        for stream in self._files:
            try:
                entries = self._open(stream)
            except NotText as error:
                if stream.named:
                    raise
                self._note(f"Passed over: {error}")
            else:
                yield from entries

    def _open(self, stream: Stream) -> Iterator[Passage]:
        for signature, problem in _OTHER_SIGNATURES.items():
            if stream.head.startswith(signature):
                raise NotText(f"{stream.name} {problem}.")
        blocks = self._blocks(stream)
        head = next(blocks, "")
        blocks = chain([head], blocks)
        if wikipedia.is_dump(head):
            return wikipedia.articles(blocks, stream.name)
        for pattern, problem in _OTHER_KINDS.items():
            if re.match(pattern, head, re.IGNORECASE | re.DOTALL):
                raise NotText(f"{stream.name} {problem}.")
        if _JSON_LINES_NAME.search(stream.name) or re.match(r'\s*(```\w*\s*)?\{\s*"[^"\n]*"\s*:', head):
            return self._records(blocks, stream.name)
        if re.search(r"\.[ct]sv(\.\w+)?$", stream.name, re.IGNORECASE):
            self._note(f"{stream.name} was read as plain text: the words of every column count.")
        return self._documents(lines(blocks, LONGEST_DOCUMENT), stream.name)

    def _blocks(self, stream: Stream) -> Iterator[str]:
        for block in text_blocks(stream, self._note):
            self._progress("Reading", self._files.done)
            yield block

    def _documents(self, found: Iterable[Line], name: str) -> Iterator[Passage]:
        for line in found:
            text = _COLOUR_CODE.sub("", line.text)  # or "32m" would join the next word
            if line.overlong:
                self._note(
                    f"{name} has a line of over {LONGEST_DOCUMENT:,} characters. "
                    f"Each {PASSAGE:,} characters of such a line count as one document."
                )
                yield from ((passage[0],) for passage in _PASSAGES.finditer(text))
            else:
                yield (text,)

    def _records(self, blocks: Iterable[str], name: str) -> Iterator[Passage]:
        for line in lines(blocks, LONGEST_RECORD):
            if _CODE_FENCE.fullmatch(line.text):
                continue
            text = self._text_of(line, f"{name}, line {line.number:,}")
            if text.strip():
                yield from self._documents([Line(line.number, text, len(text) > LONGEST_DOCUMENT)], name)

    def _text_of(self, line: Line, place: str) -> str:
        if line.overlong:
            raise InputError(f"{place}: the record is longer than {LONGEST_RECORD:,} characters.")
        try:
            # Files that were joined end to end keep their byte-order marks.
            value = json.loads(line.text.removeprefix(BYTE_ORDER_MARK), strict=False)
        except (ValueError, RecursionError):
            raise InputError(f"{place}: this is not JSON. JSON Lines has one record on each line.") from None
        if isinstance(value, dict):
            record = {key.strip().casefold(): content for key, content in value.items()}
            field = next((field for field in self._fields if field in record), None)
            if field is None:
                raise InputError(
                    f"{place}: the record has no field “{self._fields[0]}”, only {str(list(value))[:200]}. "
                    "Name the one that holds the text."
                )
            value = record[field]
        if not isinstance(value, str | None):
            raise InputError(f"{place}: the text is not a string.")
        return value or ""

    def _note(self, message: str) -> None:
        if len(self.notes) >= MAX_NOTES:
            self.notes[MAX_NOTES:] = ["There were more notes like these."]
        elif message not in self.notes:
            self.notes.append(message)
