"""The HTML pages: rendered with an example that the package scored, and told where their files are."""

import base64
import hashlib
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tasks import papers
from tasks.cache import cached, digest
from tasks.environment import node_tool
from tasks.first_paint import PAGES
from tasks.folders import PY, WEB
from tasks.site import python
from tasks.site.assets import Asset, asset
from tasks.site.edition import Edition
from tasks.site.source import source_address
from tasks.types import write_types

# See web/src/runtime/: modules run from blobs (link.ts) and the worker's from data URLs (data-url.ts),
# and the page's first script narrows the hosts to its own (prelude.ts).
POLICY = (
    "default-src 'none'; script-src {scripts} 'wasm-unsafe-eval' blob: data:; connect-src {hosts}; "
    "worker-src 'self' data:; style-src 'unsafe-inline'; img-src 'self' data: blob:; font-src data:; "
    "frame-src {hosts}; base-uri 'none'; form-action 'none'"
)


@dataclass(frozen=True)
class Site:
    pages: dict[str, str]
    assets: list[Asset]
    service_worker: str


def assemble(edition: Edition, *, embedded: bool, single_files: Mapping[str, object] | None = None) -> Site:
    """The pages of an edition and what they load; `embedded` is for a page that will hold it all."""
    names = ["index.html"] if embedded else [n for n, p in PAGES.items() if (WEB / "src" / p.folder).exists()]
    painted = _first_paint(edition, names)
    painted["index.html"]["site"] |= {
        "source": source_address(),
        "lacks": edition.lacks,
        "onlyAiss": edition.only_aiss,
        "singleFiles": single_files or {},
    }
    write_types()
    request = {"pages": painted, "standalone": embedded}
    bundle = _json_from([node_tool("node"), "build/bundle.mjs"], cwd=WEB, input=json.dumps(request).encode())
    assets = [
        asset("worker.js", "the page’s worker", bundle["worker"].encode()),
        *(asset(name, "this view", source.encode()) for name, source in bundle["views"].items()),
        *(asset(name, "the translation", text.encode()) for name, text in bundle["catalogues"].items()),
        *python.python_assets(),
        *edition.assets(),
    ]
    needs = python.NEEDS | edition.needs()
    # As needs, so that an offline copy keeps its translation through a redeploy.
    needs |= {name: [name] for name in bundle["catalogues"]}
    manifest = {
        "build": digest([json.dumps(bundle).encode(), *(each.url.encode() for each in assets)]),
        "embedded": embedded,
        "assets": {each.name: each.to_json() for each in assets},
        "needs": needs,
        "pages": names,
        "offline": {"views": [*bundle["views"], *python.FOR_VIEWS]} | _offline(edition, assets, needs),
    }
    pages = {name: _with_head(manifest | {"page": name}, **page) for name, page in bundle["pages"].items()}
    return Site(pages, assets, bundle["service_worker"])


def _offline(edition: Edition, assets: list[Asset], needs: dict[str, list[str]]) -> dict[str, object]:
    """What "save for offline" stores: every asset that is not another language's, new kinds included."""
    languages = edition.assets_by_language()
    owned = {name for names in languages.values() for name in names}
    of_pages = {name for page in PAGES.values() for need in page.needs for name in needs.get(need, [])}
    return {"shared": [a.name for a in assets if a.name not in owned - of_pages], "languages": languages}


def _first_paint(edition: Edition, pages: list[str]) -> Any:
    """Cached, since answering the examples opens the model."""
    code = [*python.our_source().values(), (PY / "tasks" / "first_paint.py").read_bytes()]
    code += [path.read_bytes() for path in [Path(papers.__file__), *sorted(papers.DOCS.glob("results/*"))]]
    inputs = [json.dumps([edition.opening, pages, *edition.files]).encode(), *edition.files.values(), *code]
    folder = cached(
        "first-paint", inputs, lambda to: (to / "json").write_text(json.dumps(_paint(edition, pages)))
    )
    return json.loads((folder / "json").read_bytes())


def _paint(edition: Edition, pages: list[str]) -> Any:
    """In a process of its own, whose data folder holds just what this edition's page will see."""
    with tempfile.TemporaryDirectory() as data:
        for name, content in edition.files.items():
            Path(data, name).parent.mkdir(exist_ok=True)
            Path(data, name).write_bytes(content)
        command = [sys.executable, "-m", "tasks.first_paint", edition.opening, *pages]
        return _json_from(command, cwd=PY, env=os.environ | {"BROADLY_DATA": data})


def _json_from(command: list[str], **options: Any) -> Any:
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True, **options).stdout)


def _with_head(manifest: dict[str, object], html: str, scripts: list[str]) -> str:
    hashes = (base64.b64encode(hashlib.sha256(script.encode()).digest()).decode() for script in scripts)
    policy = POLICY.format(
        scripts=" ".join(f"'sha256-{each}'" for each in hashes),
        hosts="'none'" if manifest["embedded"] else "*",
    )
    data = json.dumps(manifest, separators=(",", ":")).replace("<", "\\u003c")
    head = (
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
        f'<script type="application/json" id="manifest">{data}</script>'
    )
    return html.replace("<!--head-->", head, 1)
