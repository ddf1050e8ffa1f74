import type { AissVerdict, ExamplePair, Published, Relation, ScoredPair } from "../../bridge";
import { useExamples } from "../../i18n/messages/examples";
import { useVerdicts } from "../../i18n/messages/verdicts";
import { SideLetter } from "../../ui";
import { useAissOptions } from "../aiss/names";
import { bold, Prose } from "../Prose";

interface ExampleNoteProps {
  example: ExamplePair;
  result: ScoredPair;
  /** What the methods on screen say now. */
  said: Record<"aiss" | "residual", Relation | undefined>;
}

/** An example's right relation and its point. Who slips is never stored: it depends on the settings and the model. */
export function ExampleNote({ example, result, said }: ExampleNoteProps) {
  const t = useExamples();
  const verdicts = useVerdicts();
  const note = `${example.shows}.note`;
  const outcomes = (["aiss", "residual"] as const).flatMap((method) =>
    said[method] ? t(`${method}.${said[method] === example.relation ? "right" : "slips"}`) : [],
  );
  return (
    <div class="example-note stack-tight" data-testid="example-note">
      <p>{t.rich("rightAnswer", { relation: <Prose>{verdicts(example.relation)}</Prose>, b: bold })}</p>
      <p>
        <Prose>{[t.has(note) ? t(note) : "", ...outcomes].join(" ")}</Prose>
      </p>
      {example.published && <BesideThePaper published={example.published} result={result} />}
    </div>
  );
}

function BesideThePaper({ published, result }: { published: Published; result: ScoredPair }) {
  const t = useExamples();
  const measure = useAissOptions().measures.find(({ value }) => value === published.measure)?.label ?? "";
  const row = (name: string, verdict: AissVerdict | undefined, digits: number) =>
    verdict && (
      <tr key={name}>
        <th scope="row">{name}</th>
        <td class="numeric">{t.score(verdict.t_h, digits)}</td>
        <td class="numeric">{t.score(verdict.h_t, digits)}</td>
        <td>{verdict.more_general !== "tie" && <SideLetter of={verdict.more_general} />}</td>
      </tr>
    );
  return (
    <>
      <table>
        <caption>{t("published.caption", { measure })}</caption>
        <thead>
          <tr>
            <th scope="col">{t("published.counted")}</th>
            <th scope="col" class="numeric">
              T‖H
            </th>
            <th scope="col" class="numeric">
              H‖T
            </th>
            <th scope="col">{t("published.general")}</th>
          </tr>
        </thead>
        <tbody>
          {(["words", "units"] as const).map((terms) => [
            row(t(`published.paper.${terms}`), published[terms], 2),
            row(t(`published.here.${terms}`), result.readings[terms].verdicts?.[published.measure], 3),
          ])}
        </tbody>
      </table>
      <p class="note">{t("published.why")}</p>
    </>
  );
}
