"""The README's figures, which the tasks that measure them write between two comments."""

import re

from tasks.folders import ROOT

README = ROOT / "README.md"
SPEED_HEADLINES = re.compile(
    r"^\| (?:Empty cache(?![^|]*Mbit)|Bytes to AISs|Keystroke|`(?:broadly )?batch)(?:[^|]*\|){3}",
    re.MULTILINE,
)


def with_figures(name: str, markdown: str) -> str:
    """The README, with this between `<!-- name -->` and `<!-- /name -->`."""
    before, _, after = re.split(f"<!-- /?{name} -->", README.read_text(encoding="utf-8"))
    return f"{before}<!-- {name} -->\n\n{markdown}\n\n<!-- /{name} -->{after}"


def speed_headlines(speed_page: str) -> str:
    return "\n".join(
        ["| What | Broadly | Baseline |", "| --- | --- | --- |", *SPEED_HEADLINES.findall(speed_page)]
    )
