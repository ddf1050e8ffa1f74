"""Python's type annotations, as the TypeScript types of their JSON."""

import inspect
import json
from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import is_dataclass
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from bridge.calls import SomeOf, Upload
from broadly.plain import Plain

SIMPLE = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    bytes: "Uint8Array<ArrayBuffer>",
    Upload: "File",
}


class Declarations:
    """Translates annotations, and collects a declaration for each class and alias that they name."""

    def __init__(self, aliases: Mapping[object, str]) -> None:
        self._aliases = aliases
        self._owners: dict[str, object] = {}
        self.sources: dict[str, str] = {}

    def signature(self, function: Callable[..., object]) -> str:
        hints = get_type_hints(function, include_extras=True)
        args = "; ".join(
            f"{name}{'' if each.default is each.empty else '?'}: {self.of(hints[name])}"
            for name, each in inspect.signature(function).parameters.items()
        )
        return f"{{ args: {{ {args} }}; reply: {self.of(hints['return'])} }}"

    def of(self, hint: Any, in_plain: bool = False) -> str:
        """Only inside `Plain` does a dataclass or a named tuple become a JSON object."""
        origin, args = get_origin(hint), get_args(hint)
        if hint in SIMPLE:
            return SIMPLE[hint]
        if isinstance(hint, TypeVar):
            return hint.__name__
        if origin in (Literal, Annotated):
            return self._choice(hint, args if origin is Literal else args[1])
        if origin in (Plain, SomeOf):
            return ("{}" if origin is Plain else "Partial<{}>").format(self.of(args[0], in_plain=True))
        if origin is Generator:
            return self.of(args[2])
        inner = [self.of(arg, in_plain) for arg in args if arg is not ...]
        if origin in (Union, UnionType):
            return " | ".join(inner)
        if origin in (list, Sequence) or ... in args:
            return f"Array<{inner[0]}>"
        if origin is tuple:
            return f"[{', '.join(inner)}]"
        if origin in (dict, Mapping):
            # A dict over a few named keys has them all; a Mapping may lack some.
            partial = origin is Mapping and args[0] is not str
            return ("Partial<Record<{}, {}>>" if partial else "Record<{}, {}>").format(*inner)
        record = origin or hint
        if is_typeddict(record) or (in_plain and (is_dataclass(record) or hasattr(record, "_fields"))):
            return self._interface(record) + _angled(inner)
        raise TypeError(f"{hint} has no shape in JSON. Declare a TypedDict, or use Plain[…] for a record.")

    def _choice(self, hint: object, values: tuple[object, ...]) -> str:
        """A `Literal`, or an `Annotated[str, values]`."""
        union = " | ".join(map(json.dumps, values))
        if name := self._aliases.get(hint):
            self._declare(name, hint, lambda: f"export type {name} = {union};")
        return name or union

    def _interface(self, record: Any) -> str:
        def field(name: str, hint: object) -> str:
            optional = get_origin(hint) is NotRequired
            value = self.of(get_args(hint)[0] if optional else hint, in_plain=not is_typeddict(record))
            return f"  {name}{'?' * optional}: {value};\n"

        def source() -> str:
            generics = _angled([each.__name__ for each in getattr(record, "__parameters__", ())])
            fields = "".join(field(*each) for each in get_type_hints(record, include_extras=True).items())
            return (
                f"/** `{record.__module__}` */\nexport interface {record.__name__}{generics} {{\n{fields}}}"
            )

        return self._declare(record.__name__, record, source)

    def _declare(self, name: str, owner: object, source: Callable[[], str]) -> str:
        if name not in self._owners:
            self._owners[name] = owner
            self.sources[name] = source()
        elif self._owners[name] != owner:
            raise TypeError(f"{name} names both {self._owners[name]} and {owner}. Rename one.")
        return name


def _angled(names: list[str]) -> str:
    return f"<{', '.join(names)}>" if names else ""
