"""The residual method: what each sentence says that the other does not supply. See docs/answer.md.

`decision` runs the modules in this order:

    each sentence:  words ─> reading (dictionary, vocabulary)
    the two:        pairing (lexicon, links) ─> encoder (running) ─> costs ─> verdict ─> evidence

`counted` stands in for the encoder where that cannot be used. `reasons` and `ledger` choose what to say of
an answer, and `broadly.wording` says it, for the page, the command and the notebook alike.
"""
