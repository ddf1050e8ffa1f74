import pytest

from tasks import cache


def test_a_step_runs_once_for_its_inputs_and_a_failed_one_leaves_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "CACHE", tmp_path)
    runs = []
    with pytest.raises(FileNotFoundError):
        cache.cached("step", [b"a", b"b"], lambda folder: (folder / "missing").read_text())
    folders = [cache.cached("step", inputs, runs.append) for inputs in ([b"a", b"b"], [b"ab"], [b"a", b"b"])]
    assert len(runs) == 2
    assert folders[0] == folders[2] != folders[1]
    assert set((tmp_path / "step").iterdir()) == set(folders)
