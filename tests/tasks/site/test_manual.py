import posixpath
import re

from tasks.site.manual import manual


def test_every_link_of_the_hosted_manual_leads_to_a_file_and_a_heading():
    files = manual() | {"index.html": b""}
    assert {"manual/index.html", "manual/docs/page.html", "manual/docs/screenshot.png"} <= set(files)
    for name in (name for name in files if name.endswith(".html")):
        for path, anchor in re.findall(
            r'<(?:a href|img src)="(?!\w+:)([^"#]*)#?([^"]*)"', files[name].decode()
        ):
            target = posixpath.normpath(posixpath.join(posixpath.dirname(name), path)) if path else name
            assert target in files, (name, path)
            assert not anchor or f'id="{anchor}"'.encode() in files[target], (name, anchor)
