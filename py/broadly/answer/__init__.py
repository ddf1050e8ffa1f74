"""The residual method: what each sentence says that the other does not supply. See docs/answer.md.

`decision` runs the modules in this order:

    each sentence:  words ─> reading (dictionary, vocabulary)
    the two:        pairing (lexicon, links) ─> encoder (running) ─> costs ─> verdict ─> evidence

`counted` stands in for the encoder where that cannot be used.
"""
