from tasks import cache
from tasks.site.python import compiled_code
from tasks.site.snapshot import snapshot_of


def test_the_same_code_gives_the_same_snapshot_anywhere(monkeypatch, tmp_path):
    """Otherwise every redeploy would make every visitor download it again."""
    code = compiled_code()
    here = snapshot_of(code)
    monkeypatch.setattr(cache, "CACHE", tmp_path)
    monkeypatch.setenv("TZ", "Asia/Tokyo")
    monkeypatch.setenv("LANG", "ja_JP.UTF-8")
    assert snapshot_of(code) == here
