from xml.etree import ElementTree

from broadly import compare


def test_a_comparison_draws_itself_in_a_notebook_with_its_text_as_text():
    result = compare("A <b>poodle</b> & a cat bark loudly.", "A dog barks.")
    drawn = ElementTree.fromstring(result._repr_html_())
    for bits in drawn.iter("sub"):
        bits.clear()
    assert "".join(drawn[0].itertext()) == f"T: {result.text}"
    assert [mark.text for mark in drawn[0].iter("mark")] == [
        w.text for w in result.answer.t.words if w.left_over
    ]
    assert result.signature in "".join(drawn.itertext())
