import pytest

from bridge import label, pair_files

from .saving import DOG_ROW, read


@pytest.mark.parametrize(
    ("text", "choices", "kind", "said"),
    [
        ("Week 3,group B\nt,h\na,b", {}, "title", "line 1 'Week 3 group B'"),
        ("oak,tree\nelm,tree", {"text": "1", "hypothesis": "2"}, "header", "line 1 ('oak', 'tree')"),
        (f"7,{DOG_ROW}", {}, "columns", "column 2 was taken for the text"),
        ('t,h\n"open,b\nc,d\nshut",e', {}, "long-cell", "line 2"),
        ("t,h,label,gold\na,b,yes,no", {}, "label-column", "'gold', not 'label'"),
        ("t,h,verdict\na,b,yes", {}, "label-column", "'verdict' may hold labels"),
        ("t,h,label\na,b,yes\na,b,maybe", {}, "labels-unknown", "'maybe' (line 3)"),
        ("t,h,label,reverse\na,b,yes,3", {}, "labels-unknown", "column 'reverse'"),
        ("t,h,label,reverse\na,b,yes,no", {}, "reverse", "from H to T"),
        ("t,h,entailment\na,b,NO\na,b,UNKNOWN", {}, "labels-guessed", "'NO' as contradiction"),
        ('{"train": [{"t": "a", "h": "b"}], "test": [{"t": "c", "h": "d"}]}', {}, "sheet", "not 'test'"),
    ],
)
def test_each_guess_is_a_note(text, choices, kind, said):
    (note,) = read(text, **choices).notes
    assert (note.kind, said in note.message) == (kind, True)


def test_the_page_gets_the_notes_that_the_command_prints(command, tmp_path):
    (path := tmp_path / "pairs.csv").write_text("Week 3\nt,h,label\nA café.,A place.,7\n", "cp1252")
    opened = {"file": str(path), "choices": {}}
    notes = pair_files.describe(opened)["notes"]
    assert [note["kind"] for note in notes] == ["encoding", "title", "labels-unknown"]
    assert label.start(opened)["notes"] == notes[:2], "whoever labels must not see the file's labels"
    printed = command("batch", path, "--json")[2]
    assert all(note["message"] in printed for note in notes)
