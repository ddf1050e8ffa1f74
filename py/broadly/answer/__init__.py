"""The residual method: what each sentence says that the other does not supply. See docs/answer.md.

`decision.answer` runs the modules in this order:

    each sentence:  words ─> tagging ─> meanings ─> syntax ─> scope
    the two:        links ─> alignment ─> roles ─> supply ─> residual ─> conflicts ─> leniency ─> evidence
"""
