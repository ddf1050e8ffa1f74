import type { ComponentChildren } from "preact";
import type { ScoredMethod } from "../../bridge";
import { Gauge, ScoreRow } from "../../score-list";
import { Bar, formatScore, SideLetter } from "../../ui";

const QUESTIONS: [title: string, kinds: ScoredMethod["kind"][]][] = [
  ["Which is the more general?", ["asymmetric", "divergence"]],
  ["How alike are they?", ["symmetric"]],
  ["Does T entail H?", ["entailment"]],
];

interface MethodListProps {
  methods: ScoredMethod[];
  /** Stands under the first question, whose scores it changes most. */
  children?: ComponentChildren;
}

export function MethodList({ methods, children }: MethodListProps) {
  return (
    <div class="stack-loose method-list">
      {QUESTIONS.map(([title, kinds], place) => {
        const answering = methods.filter(({ kind }) => kinds.includes(kind));
        if (answering.length === 0) return null;
        return (
          <div key={title} class="stack-tight">
            <h3>{title}</h3>
            <ul class="score-list">
              {answering.map((method) => (
                <MethodRow key={method.name} method={method} />
              ))}
            </ul>
            {place === 0 && (
              <>
                <p class="note">
                  X and Y are the two vectors of weighted terms. AIS and AISs take <SideLetter of="h" /> for
                  the more general when T‖H is the smaller score, and Kullback–Leibler when it is the larger.
                  They go by counts alone, and are often wrong.
                </p>
                {children}
              </>
            )}
          </div>
        );
      })}
    </div>
  );
}

function MethodRow({ method }: { method: ScoredMethod }) {
  const { name, title, formula, citation, kind, score } = method;
  const twoWay = kind === "asymmetric" || kind === "divergence";
  return (
    <ScoreRow name={name} title={title} notes={[formula, citation]} score={score.t_h}>
      {twoWay ? <BothWays method={method} /> : <OneScore method={method} />}
    </ScoreRow>
  );
}

const figure = (score: number | null) => (score === null ? "undefined" : formatScore(score));

function BothWays({
  method: {
    name,
    kind,
    score: { t_h, h_t, more_general },
  },
}: {
  method: ScoredMethod;
}) {
  const scale = { min: Math.min(0, t_h ?? 0, h_t ?? 0), max: Math.max(0, t_h ?? 0, h_t ?? 0) };
  return (
    <div class="method-scores">
      {/* One verdict is announced as the typing goes on; all of them would be a flood. */}
      <p role={name === "ais" ? "status" : undefined}>
        {more_general === null && "No verdict: a score is undefined."}
        {more_general === "tie" &&
          (kind === "divergence" ? "A tie: each has as much that the other lacks." : "A tie.")}
        {(more_general === "t" || more_general === "h") && (
          <>
            <SideLetter of={more_general} /> is the more general.
          </>
        )}
      </p>
      <span class="note">T‖H</span> <Bar value={t_h ?? 0} side="t" {...scale} />
      <span class="number">{figure(t_h)}</span> <span class="note">H‖T</span>{" "}
      <Bar value={h_t ?? 0} side="h" {...scale} />
      <span class="number">{figure(h_t)}</span>
    </div>
  );
}

function OneScore({
  method: {
    threshold,
    score: { t_h, entails },
  },
}: {
  method: ScoredMethod;
}) {
  if (t_h === null) return <p class="note">Undefined for this pair.</p>;
  const verdict = threshold === null ? undefined : { threshold, yes: entails === true };
  return <Gauge score={t_h} printed={formatScore(t_h)} verdict={verdict} />;
}
