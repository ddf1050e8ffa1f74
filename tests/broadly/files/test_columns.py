import pytest

from broadly.files import ColumnsNeeded

from .saving import CAT, CAT_ROW, DOG, DOG_ROW, ROWS, N, delimited, read, sides


def test_unknown_columns_are_offered_then_picked():
    content = "Made on;Monday\nn;narrow;wide\n1;oak;tree\n"
    with pytest.raises(ColumnsNeeded) as needed:
        read(content)
    assert needed.value.layout.titles == ["n", "narrow", "wide"]
    assert sides(read(content, text="Narrow", hypothesis="3")) == [("oak", "tree")]
    assert len(read(content, text="2", hypothesis="3", header=False)) == 3
    with pytest.raises(ColumnsNeeded, match="no column 'broad'"):
        read(content, text="narrow", hypothesis="broad")


def test_a_wordy_header_is_not_taken_for_a_pair():
    with pytest.raises(ColumnsNeeded):
        read(delimited([["The first sentence", "The second sentence", "Verdict"], *ROWS]))


@pytest.mark.parametrize(
    "text",
    [
        f"{DOG_ROW}\ntext,hypothesis\n{CAT_ROW}\n",
        f"Week 3\n{DOG_ROW}\ntext,hypothesis\n{CAT_ROW}\n",
        f"{DOG_ROW}\n{CAT_ROW}\ntext,hypothesis\n",
        f"narrow,wide\n{DOG_ROW}\ntext,hypothesis\n{CAT_ROW}\n",
        f"text,hypothesis\n{DOG_ROW}\nPremise,Hypothesis\n{CAT_ROW}\n",
        f"text,hypothesis\n{DOG_ROW}\nid,hypothesis,text\n7,{CAT[1]},{CAT[0]}\n",
    ],
)
def test_joined_files_keep_every_pair(text):
    file = read(text)
    assert (sides(file), file.notes[-1].kind) == ([DOG, CAT], "joined")


def test_a_pair_of_words_that_could_name_columns_is_a_pair():
    assert sides(read("t,h\noak,tree\npremise,statement")) == [("oak", "tree"), ("premise", "statement")]


def test_a_header_far_down_is_no_pair():
    assert sides(read(f"{DOG_ROW}\n" * 60 + f"text,hypothesis\n{CAT_ROW}")) == [DOG] * 60 + [CAT]


def test_a_pair_that_does_not_fit_the_header_below_it_is_an_error():
    above, below = sides(read(f"{DOG_ROW},yes\nid,text,hypothesis\n1,{CAT_ROW}\n"))
    assert ("above the header on line 2" in above, below) == (True, CAT)


def test_a_first_row_of_sentences_is_no_header():
    assert sides(read(f"{DOG_ROW},It is so.\n{CAT_ROW},It is.\n", text="1", hypothesis="2")) == [DOG, CAT]


@pytest.mark.parametrize(
    "text",
    ["t,h,gold,label\na,b,,neutral", "t,h,gold,label\na,b,TRUE,neutral", "t,h,label,label_text\na,b,1,neu"],
)
def test_the_column_that_holds_labels_wins(text):
    assert [pair.label for pair in read(text)] == [N]
