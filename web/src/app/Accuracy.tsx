/** How often each method is right: both on one task and set, for our pairs and for some that people labelled. */
import type { SetAccuracy, TermKind } from "../bridge";
import { useScreen } from "../i18n/messages/screen";
import { bold } from "./Prose";

interface AccuracyProps {
  sets: SetAccuracy[];
  /** Which methods are on screen with figures that hold for them. */
  methods: Record<"aiss" | "residual", boolean>;
  measure: string;
  terms: TermKind;
}

export function Accuracy({ sets, methods, measure, terms }: AccuracyProps) {
  const t = useScreen();
  const labelsOf = (set: SetAccuracy) => t(set.model_labelled ? "accuracy.byModel" : "accuracy.byPeople");
  const oneWay = sets.map((set) => ({
    set,
    task: "one-way" as const,
    pairs: set.one_way.pairs,
    aiss: t.percent(set.one_way.aiss[measure]?.[terms] ?? Number.NaN),
    residual: t.percent(set.one_way.answer),
  }));
  const whole = sets.map((set) => ({
    set,
    task: set.task,
    pairs: set.pairs,
    aiss: t("accuracy.untested"),
    residual: t.percent(set.answer),
  }));
  if (!sets.length || !(methods.aiss || methods.residual)) return null;

  return (
    <div class="accuracy note" data-testid="accuracy">
      {oneWay.map(({ set, pairs, aiss, residual }) => (
        <p key={set.set}>
          {t.rich(methods.aiss && methods.residual ? "accuracy.both" : "accuracy.one", {
            pairs,
            aiss,
            residual,
            share: methods.aiss ? aiss : residual,
            labels: labelsOf(set),
            b: bold,
          })}
        </p>
      ))}
      <details>
        <summary>{t("accuracy.more")}</summary>
        <table>
          <thead>
            <tr>
              <th scope="col">{t("accuracy.test")}</th>
              {methods.aiss && (
                <th scope="col" class="numeric">
                  AISs
                </th>
              )}
              {methods.residual && (
                <th scope="col" class="numeric">
                  {t("accuracy.residual")}
                </th>
              )}
            </tr>
          </thead>
          <tbody>
            {[...oneWay, ...(methods.residual ? whole : [])].map(({ set, task, pairs, aiss, residual }) => (
              <tr key={task + set.set}>
                <th scope="row">
                  {t(`task.${task}`)}{" "}
                  <small>{t("accuracy.set", { set: set.set, pairs, labels: labelsOf(set) })}</small>
                </th>
                {methods.aiss && <td class="numeric">{aiss}</td>}
                {methods.residual && <td class="numeric">{residual}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </div>
  );
}
