"""How often each method is right on labelled pairs, beside the baselines. See docs/evaluate.md."""
