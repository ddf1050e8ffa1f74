import { PAPERS, type Paper } from "../app/colophon/papers";
import type { PapersSite } from "../bridge";
import { Bars } from "./Bars";
import { Validation } from "./Validation";

function Cited({ paper: { names, year, title, url } }: { paper: Paper }) {
  return (
    <>
      {names} ({year}), “{url ? <a href={url}>{title}</a> : title}”
    </>
  );
}

export function Papers({ site }: { site: PapersSite }) {
  const charts = (...names: string[]) => (
    <div class="columns">
      {names.map((name) => (
        <Bars key={name} {...{ site, name }} />
      ))}
    </div>
  );
  return (
    <div class="papers stack-loose">
      <header>
        <a href="index.html">← Broadly</a>
      </header>
      <main class="stack">
        <h1>The papers, rerun</h1>
        <p>
          Broadly implements two papers as they were published. Here are their experiments again, on public
          pairs. <code>python build.py report</code> computed every figure.
        </p>

        <h2>AISs: which sentence is the more general?</h2>
        <p>
          <Cited paper={PAPERS.aiss} />. Their labelled corpus and their web counts are no longer available,
          so their own accuracy cannot be checked. SICK (Marelli et al. 2014) stands in: people labelled its
          pairs in both directions.
        </p>
        {site.summary && <p class="lead">{site.summary}</p>}

        <h3>Eight measures, words against units</h3>
        <p>
          A unit is a run of words that the corpus often holds together. In <em>direction</em>, one sentence
          is known to entail the other, and AISs must say which. <em>Generality or paraphrase</em> is the
          paper’s own task, as in its figures 3 to 5: does the entailment run one way, or both?
        </p>
        {charts("direction", "generality", "precision_generality", "precision_paraphrase")}
        <p class="note">
          As printed, Braun-Blanquet equals the conditional probability, and conviction runs opposite to the
          other seven.
        </p>

        <h3>English against Portuguese</h3>
        <p>
          The same pairs in translation (Real et al. 2018), as in the paper’s figure 9. Each language has its
          own table of counts, from other sources.
        </p>
        {charts("languages_generality", "languages_direction")}

        <h2>Answer validation: does the text entail the answer?</h2>
        <p>
          <Cited paper={PAPERS.validation} />. Their Table 1 sets word overlap, latent semantic indexing and
          their votes side by side. Where YES is rare, saying no is accurate and useless, so it scores the YES
          pairs alone. The pairs here are from a later year of CLEF’s exercise than the paper’s.
        </p>
        <Validation site={site} />
      </main>
      <footer class="note">
        <a href="index.html#view=file">Score a labelled file of your own</a>, or{" "}
        <a href="lesson.html">take the lesson</a> to see why AISs slips.
      </footer>
    </div>
  );
}
