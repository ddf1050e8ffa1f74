import type { ComponentChildren } from "preact";
import { type State, writeLink } from "./state";

/** The compact frame around a comparison, as a course page shows it. */
export function Embed({ state, children }: { state: State; children: ComponentChildren }) {
  return (
    <div class="embed">
      {children}
      <p class="note embed-link">
        <a href={writeLink({ ...state, embed: false })} target="_blank" rel="noopener">
          Open in Broadly
        </a>
      </p>
    </div>
  );
}
