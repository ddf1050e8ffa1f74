from broadly.evaluation.table_one import on_yes


def test_precision_recall_and_f_are_on_yes():
    figures = on_yes([True, True, False, False, False], [True, False, True, True, False])
    assert figures[:4] == (1 / 3, 1 / 2, 2 / 5, 2 / 5)
