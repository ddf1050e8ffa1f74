import pytest

from broadly.answer.shipped import reader_of, shipped_model


@pytest.mark.parametrize(
    ("lang", "text", "keys"),
    [
        ("en", "Her mother-in-law owes -$50!", "her|mother-in-law|owes|$|-50"),
        ("en", "x <= 5", "x|≤|5"),
        ("en", "?!", "?!"),
        ("fr", "Ma grand-mère épluche des pommes de terre.", "ma|grand-mère|épluche|des|pommes de terre"),
        ("de", "Sie lud uns ein, er kam.", "sie|einlud|uns|ein|,|er|kam"),
        ("nl", "De hond liep weg.", "de|hond|wegliep|weg"),
        ("en", "They take over.", "they|take|over"),
        ("es", "Quiere venderlo.", "quiere|vender|lo"),
        ("es", "Está comiéndoselo por partes.", "está|comiendo|se|lo|por|partes"),
        ("it", "Vuole venderlo, e parla.", "vuole|vendere|lo|,|e|parla"),
    ],
)
def test_what_counts_as_one_word(lang, text, keys):
    assert "|".join(read.word.key for read in reader_of(lang).read(text)) == keys


@pytest.mark.parametrize(
    ("lang", "word", "english"),
    [
        ("en", "DON’T", "do not"),
        ("nl", "molen", "mill"),
        ("de", "Kirschkuchen", "cherry cake"),
        ("pt", "arvore", "tree"),
        ("it", "London", "london"),
    ],
)
def test_a_word_enters_as_its_english(lang, word, english):
    pieces = list(shipped_model().vocabulary.numbers)
    (read,) = reader_of(lang).read(word)
    assert " ".join(pieces[mix[0][0]].lstrip("▁") for mix in read.tokens) == english
