from ..saving import C, E, N, read


def test_both_forms_of_ave():
    pair = '<c><pair id="7" value="YES"><q>Who?</q><t doc="x">Ann sang.</t><h>Ann is it.</h></pair></c>'
    question = """<c><q id="1"><q_str>Who sang?</q_str>
        <a id="1_1" value="VALIDATED"><a_str>Ann</a_str><t_str>Ann sang.</t_str></a></q></c>"""
    assert [(p.id, p.text, p.hypothesis, p.label) for p in [*read(pair), *read(question)]] == [
        ("7", "Ann sang.", "Ann is it.", E),
        ("1_1", "Ann sang.", "Who sang? Ann", E),
    ]


def test_fracas_has_three_answers():
    answers = ["yes", "no", "unknown", "undef"]
    problems = "".join(f'<problem fracas_answer="{each}"><p>a</p><h>b</h></problem>' for each in answers)
    assert [pair.label for pair in read(f"<all>{problems}</all>")] == [E, C, N, None]
