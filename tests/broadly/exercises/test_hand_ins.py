import io
import json
import zipfile

from bridge import grade as page
from broadly.exercises.hand_ins import hand_ins_in

from .week_three import SET, code, saved


def test_codes_are_found_in_mail_sheets_and_zips_and_a_changed_one_is_damaged():
    whole = code("Zoë", [1, 2, 3, "A car."])
    changed = whole[:30] + ("A" if whole[30] != "A" else "B") + whole[31:]
    lines = [
        f"Dear teacher, {whole[:40]}",
        f"{whole[40:]} Thanks.",
        whole[:-12],
        changed,
        whole[12:],
        f'7,"{whole}"',
    ]
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as files:
        files.writestr("mail.txt", "\r\n".join(lines).encode("utf-16"))
        files.writestr("__MACOSX/._mail.txt", b"\0")
        files.writestr("bo/work.json", b"\xef\xbb\xbf" + saved("Bo"))
    found = [(each.source, each.name, bool(each.damage)) for each in hand_ins_in(archive.getvalue(), "all")]
    assert found == [
        ("all: mail.txt, line 1", "Zoë", False),
        *((f"all: mail.txt, line {line}", "", True) for line in (3, 4, 5)),
        ("all: mail.txt, line 6", "Zoë", False),
        ("all: bo/work.json", "Bo", False),
    ]


def test_the_page_sorts_what_is_dropped_on_it(tmp_path):
    files = [json.dumps(SET.to_json()).encode(), b"t,h,label\na,b,TEG", saved("Ana"), b"Sorry, I was ill"]
    for number, content in enumerate(files):
        (tmp_path / str(number)).write_bytes(content)
    found = page.sort([str(tmp_path / str(number)) for number in range(4)])
    assert (list(found["sets"]), found["labels"]) == ([SET.id], [1])
    assert [(each["source"], bool(each["damage"])) for each in found["hand_ins"]] == [
        ("2", False),
        ("3", True),
    ]
