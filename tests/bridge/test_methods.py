"""The Python behind the view “Other methods”."""

from bridge import methods

ENGLISH = {"lang": "en", "table": None, "measure": "gini", "terms": "words"}


def test_what_is_typed_counts_once_it_is_a_weight():
    typed = {"a": "0", "dog": "2.5e1", "runs": "", "an": "-1", "animal": "1e7", "gone": "3"}
    scores = methods.sentences("A dog runs.", "An animal runs.", ENGLISH, "one", typed)
    assert scores["refused"] == ["runs", "an", "animal"]
    assert dict(scores["vectors"]["t"]) == {"a": 0, "dog": 25, "runs": 1}
    assert dict(scores["vectors"]["h"]) == {"an": 1, "animal": 1, "runs": 1}
