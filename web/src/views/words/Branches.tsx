import type { ComponentChildren } from "preact";
import type { Edge } from "../../bridge";

interface BranchesProps {
  /** The words to draw, the most general first. */
  words: string[];
  /** One link for each word that has any. */
  strongest: Edge[];
  chip: (word: string) => ComponentChildren;
  depth?: number;
}

/** Deeper branches are hardly indented, or a long chain would leave a phone no room. */
const DEEP = 6;

/** A tree that fits any width: the words that end a branch wrap in one box, with one arrow for them all. */
export function Branches({ words, strongest, chip, depth = 0 }: BranchesProps) {
  const under = (word: string) =>
    strongest.filter(({ general }) => general === word).map(({ specific }) => specific);
  return (
    <ul class={depth > DEEP ? "word-branches deep" : "word-branches"}>
      {words.map((word) => {
        const leaves = under(word).filter((each) => !under(each).length);
        const branches = under(word).filter((each) => under(each).length);
        return (
          <li key={word}>
            <div class="word-fork">
              {depth > 0 && <span class="word-twig" />}
              <div class="word-stem">
                {chip(word)}
                {branches.length > 0 && (
                  <span class="word-rise" aria-hidden="true">
                    ▲
                  </span>
                )}
                {branches.length > 0 && <span class="word-trunk" />}
              </div>
              {leaves.length > 0 && (
                <div class="word-reach">
                  <span class="word-arrow">←</span>
                  <div class="word-leaves">{leaves.map(chip)}</div>
                </div>
              )}
            </div>
            {branches.length > 0 && <Branches words={branches} depth={depth + 1} {...{ strongest, chip }} />}
          </li>
        );
      })}
    </ul>
  );
}
