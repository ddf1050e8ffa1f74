"""Check a built site, with no browser: its files are whole, and its Python scores as this one does."""

import argparse
import json
import math
import re
import subprocess
import tempfile
import zlib
from pathlib import Path
from typing import Any

from broadly.errors import InputError
from tasks.environment import node_tool
from tasks.folders import DIST, WEB

NO_EXAMPLE = {"text": "A spaniel barked.", "hypothesis": "A dog barked."}


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="build.py check", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=DIST, help="default: dist/")
    folder = parser.parse_args(argv).folder
    check(folder)
    print(f"{folder} is ready to publish")


def check(folder: Path) -> None:
    manifest, site = (_data(folder / "index.html", name) for name in ("manifest", "site"))
    for page in manifest["pages"]:
        if _data(folder / page, "manifest")["build"] != manifest["build"]:
            raise InputError(f"{folder / page} is from another build than index.html.")
    contents = {name: _content(folder, asset) for name, asset in manifest["assets"].items()}

    lang = site["defaults"]["lang"]
    # A table of one's own may come with no example.
    expected = site["scored"][0] | site["answered"][0] if site["scored"] else None
    call = {side: (expected or NO_EXAMPLE)[side] for side in NO_EXAMPLE} | {"lang": lang, "table": None}
    scored = _score(contents, manifest["needs"], call)
    if expected and not _alike(_verdict(scored), _verdict(expected)):
        raise InputError(f"The page's Python gives {_verdict(scored)}, and this one {_verdict(expected)}.")


def _data(page: Path, name: str) -> Any:
    html = page.read_text(encoding="utf-8") if page.is_file() else ""
    found = re.search(f'<script type="application/json" id="{name}">(.*?)</script>', html)
    if not found:
        raise InputError(f"{page} is missing or incomplete. Run `python build.py site`.")
    return json.loads(found[1])


def _content(folder: Path, asset: dict[str, Any]) -> bytes:
    try:
        return zlib.decompress((folder / asset["url"]).read_bytes())
    except (OSError, zlib.error):
        raise InputError(f"{folder / asset['url']} is missing or damaged.") from None


def _score(contents: dict[str, bytes], needs: dict[str, list[str]], call: dict[str, Any]) -> Any:
    """AISs with nothing but what starts it, and then the answer."""
    lang = call["lang"]
    by_model = "model" in (answer_packs := needs[f"answer:{lang}"])
    answer = {key: value for key, value in call.items() if key != "table" or not by_model}
    calls = [
        {"name": "pair.score", "args": call, "packs": ["languages", *needs[f"language:{lang}"]]},
        {"name": f"answer.by_{'model' if by_model else 'counts'}", "args": answer, "packs": answer_packs},
    ]
    with tempfile.TemporaryDirectory() as job:
        for name, content in (contents | {"calls.json": json.dumps(calls).encode()}).items():
            Path(job, name).write_bytes(content)
        printed = subprocess.check_output([node_tool("node"), WEB / "build" / "call.mjs", job])
    scored, answered = outcomes = [json.loads(line) for line in printed.splitlines()]
    if failed := [outcome for outcome in outcomes if "value" not in outcome]:
        raise InputError(f"The page's Python gives no result, but {failed[0]}.")
    return scored["value"] | answered["value"]


def _verdict(result: Any) -> tuple[str, list[float]]:
    verdicts = result["readings"]["units"]["verdicts"] or {}
    return result["answer"]["relation"], [each[way] for each in verdicts.values() for way in ("t_h", "h_t")]


def _alike(ours: tuple[str, list[float]], theirs: tuple[str, list[float]]) -> bool:
    return (ours[0], len(ours[1])) == (theirs[0], len(theirs[1])) and all(
        math.isclose(a, b, rel_tol=1e-6, abs_tol=1e-12) for a, b in zip(ours[1], theirs[1], strict=True)
    )
