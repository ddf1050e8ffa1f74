/** Measures to start from. The first is what the editor holds at first. */
export const STARTERS = {
  "Smoothed P(x|y)": `def measure(xy, x, y, n):
    # P(x|y), pulled towards P(x)
    # when y is rare.
    k = 10
    top = xy + k * x / n
    return top / (y + k)
`,
  Surprise: `from math import log2

def measure(xy, x, y, n):
    # Bits that y saves in guessing x,
    # weighted by P(x|y).
    if xy == 0:
        return 0
    p = xy / y
    return p * log2(p / (x / n))
`,
  "Frequency alone": `def measure(xy, x, y, n):
    # Ignores y. Do the eight
    # measures do any better?
    return x / n
`,
  Dice: `def measure(xy, x, y, n):
    # The same with x and y swapped.
    # What can AISs make of that?
    return 2 * xy / (x + y)
`,
};
