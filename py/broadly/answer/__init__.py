"""The residual method: what each sentence says that the other does not supply. See docs/answer.md.

text ─> words ─> syntax ─> scope ─┐
                                  ├─> links ─> alignment ─> residual ─> conflicts ─> decision
text ─> words ─> syntax ─> scope ─┘
"""
