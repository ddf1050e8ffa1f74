"""The XML of RTE-1 to 5, ASSIN, AVE and FraCaS, and any other that has an element for each pair."""

import html
from collections.abc import Iterator
from functools import partial
from xml.parsers import expat

from broadly.errors import InputError
from broadly.files.grid import FieldRecord, Grid, fold, grid_of_records
from broadly.files.names import FOLDED_NAMES
from broadly.files.source import FileSource

# AVE's later files give a question, then each answer (`a`) with the text that should support it.
PAIR, ANSWER = "pair", "a"
QUESTION_TEXT, ANSWER_TEXT, SUPPORT = "q_str", "a_str", "t_str"
# A text may come in several of these.
PREMISES = frozenset({"p", "t", "premise"})
MAX_DEPTH = 200


def xml_grids(source: FileSource) -> list[Grid]:
    return [grid_of_records(partial(_records, source))]


def _records(source: FileSource, pair_tag: str = PAIR) -> Iterator[FieldRecord]:
    collector = _Collector(source.name, pair_tag)
    try:
        for line in source.lines():
            yield from collector.feed(line)
        yield from collector.feed("")
    except expat.ExpatError as error:
        raise InputError(_explain(source, error, collector.skipped_lines)) from error
    if collector.count:
        return
    if collector.holder_of_a_hypothesis is None:
        raise InputError(
            f"{source.name} has no <pair> elements, nor any others that hold a text and a hypothesis, "
            "such as <t> and <h>."
        )
    yield from _records(source, collector.holder_of_a_hypothesis)


def _explain(source: FileSource, error: expat.ExpatError, skipped_lines: int) -> str:
    number = error.lineno + skipped_lines
    line = next((line for at, line in enumerate(source.lines(), start=1) if at == number), "")
    cause = expat.ErrorString(error.code)
    if cause == expat.errors.XML_ERROR_INVALID_TOKEN:
        last_word = line[: error.offset].rpartition(" ")[2]
        cause = (
            "a bare & must be written &amp;" if "&" in last_word else "a character that is not allowed there"
        )
    return f"{source.name}, line {number}, column {error.offset + 1}: not well-formed XML: {cause}."


def _plain(tag: str) -> str:
    """Without its case or its namespace's prefix."""
    return tag.rpartition(":")[2].lower()


class _Collector:
    """Gathers each pair's attributes and the text of its children as the parser meets them."""

    def __init__(self, name: str, pair_tag: str) -> None:
        self.name = name
        # What stands for a pair, in a file that calls it something else.
        self.holder_of_a_hypothesis: str | None = None
        self._pair_tag = pair_tag
        self._open_tags: list[str] = []
        self._premises: dict[str, list[str]] = {}
        self.count = 0
        self.skipped_lines = 0
        self._started = False
        self._finished: list[FieldRecord] = []
        self._fields: dict[str, str] | None = None
        self._line = self._depth = 0
        self._question = ""
        self._text: list[str] = []
        self._parser = parser = expat.ParserCreate()
        # With no entities and no default attributes, a document cannot expand.
        parser.specified_attributes = True
        parser.EntityDeclHandler = self._refuse_entity
        parser.SkippedEntityHandler = lambda entity, _: self._text.append(html.unescape(f"&{entity};"))
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._text.append

    def feed(self, line: str) -> list[FieldRecord]:
        """The records that `line` completes. The empty string ends the document."""
        if not self._started and line.isspace():
            # XML allows nothing before its declaration, but people paste blank lines.
            self.skipped_lines += 1
            return []
        self._parser.Parse(line if self._started else line.lstrip(), not line)
        self._started = True
        finished, self._finished = self._finished, []
        return finished

    def _refuse_entity(self, entity: str, *_: object) -> None:
        raise InputError(
            f"{self.name} defines the XML entity {entity!r}, which could expand past the size limit. "
            "Write its text out instead."
        )

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        tag = _plain(tag)
        if self._fields is not None:
            self._depth += 1
        elif tag == self._pair_tag or (tag == ANSWER and self._question):
            self._fields, self._line = attributes, self._parser.CurrentLineNumber + self.skipped_lines
        elif self.holder_of_a_hypothesis is None:
            if any(fold(name) in FOLDED_NAMES["hypothesis"] for name in attributes):
                self.holder_of_a_hypothesis = tag
            elif self._open_tags and fold(tag) in FOLDED_NAMES["hypothesis"]:
                self.holder_of_a_hypothesis = self._open_tags[-1]
        self._open_tags.append(tag)
        if len(self._open_tags) > MAX_DEPTH:
            raise InputError(f"{self.name} has elements nested over the limit of {MAX_DEPTH} deep.")
        if self._depth <= 1:
            self._text.clear()

    def _end(self, tag: str) -> None:
        tag = self._open_tags.pop()
        if self._fields is None:
            if tag == QUESTION_TEXT:
                self._question = self._take_text()
        elif self._depth:
            self._depth -= 1
            if tag in PREMISES and self._depth:
                self._text.append(" ")
            elif tag in PREMISES:
                self._premises.setdefault(tag, []).append(self._take_text())
            elif not self._depth:
                self._fields[tag] = self._take_text()
        else:
            self._fields |= {name: " ".join(parts) for name, parts in self._premises.items()}
            self._premises.clear()
            self._finished.append(FieldRecord(self._line, self._as_pair(self._fields)))
            self._fields = None
            self.count += 1

    def _take_text(self) -> str:
        return " ".join("".join(self._text).split())

    def _as_pair(self, fields: dict[str, str]) -> dict[str, str]:
        if ANSWER_TEXT in fields:
            fields["t"] = fields.pop(SUPPORT, "")
            fields["h"] = f"{self._question} {fields.pop(ANSWER_TEXT)}"
        return fields
