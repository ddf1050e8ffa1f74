"""Puts a site, or its one-file edition, on disk."""

import base64
import html
from pathlib import Path

from tasks.site.edition import Edition
from tasks.site.licences import licences
from tasks.site.pages import assemble


def write_hosted(edition: Edition, folder: Path) -> None:
    """The pages and the files they fetch."""
    site = assemble(edition, embedded=False)
    texts = site.pages | {"offline.js": site.service_worker, "licences.txt": licences(edition)}
    (folder / "assets").mkdir(parents=True, exist_ok=True)
    for asset in site.assets:
        (folder / asset.url).write_bytes(asset.packed)
    for name, text in texts.items():
        (folder / name).write_bytes(text.encode())


def write_single(edition: Edition, folder: Path) -> Path:
    """One page that holds every file it needs."""
    site = assemble(edition, embedded=True)
    files = "".join(
        f'<script type="text/plain" id="{asset.url}">{base64.b64encode(asset.packed).decode()}</script>'
        for asset in site.assets
    )
    notices = f'<template id="licences">{html.escape(licences(edition), quote=False)}</template>'
    before, end, after = site.pages["index.html"].rpartition("</body>")
    path = folder / edition.single_file
    folder.mkdir(parents=True, exist_ok=True)
    path.write_bytes((before + notices + files + end + after).encode())
    return path
