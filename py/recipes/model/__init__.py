"""How the answer's model is made. See data/MODEL.md.

base ─> pieces ─> dictionaries ─┬─> training (network, pruning) ─> export ─> calibration
              pairs ─> teacher ─┘
"""
