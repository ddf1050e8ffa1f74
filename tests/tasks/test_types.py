"""The page's types, as they are generated from Python's."""

from collections.abc import Generator, Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, NotRequired, TypedDict

import pytest

from bridge.calls import Upload
from broadly.plain import Plain, plain
from broadly.sides import BySide, Side
from tasks.types.typescript import Declarations


class Place(NamedTuple):
    side: Side
    span: tuple[int, int]


@dataclass
class Finding:
    places: tuple[Place, ...]


class Report(TypedDict):
    finding: Plain[Finding] | None
    counts: NotRequired[BySide[Mapping[Literal["a", "b"], float]]]


def test_a_call_declares_all_that_it_names():
    def search(file: Upload, most: int = 3) -> Generator[None, None, list[Report]]: ...

    types = Declarations({Side: "Side"})
    assert types.signature(search) == "{ args: { file: File; most?: number }; reply: Array<Report> }"
    assert {name: " ".join(source.split("export ")[1].split()) for name, source in types.sources.items()} == {
        "Side": 'type Side = "t" | "h";',
        "Place": "interface Place { side: Side; span: [number, number]; }",
        "Finding": "interface Finding { places: Array<Place>; }",
        "BySide": "interface BySide<Value> { t: Value; h: Value; }",
        "Report": "interface Report { finding: Finding | null; "
        'counts?: BySide<Partial<Record<"a" | "b", number>>>; }',
    }
    assert plain(Finding((Place("t", (0, 2)),))) == {"places": ({"side": "t", "span": (0, 2)},)}


@pytest.mark.parametrize("hint", [dict[str, Any], object, list, Place, list[Finding]], ids=str)
def test_what_has_no_shape_in_json_is_refused(hint):
    with pytest.raises(TypeError, match="no shape"):
        Declarations({}).of(hint)


def test_one_name_cannot_mean_two_things():
    types = Declarations({})
    types.of(Report)
    with pytest.raises(TypeError, match="Report names both"):
        types.of(TypedDict("Report", {"other": int}))
