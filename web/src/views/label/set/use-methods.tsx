import { useSite } from "../../../app/site";
import type { SavedSet } from "../../../bridge";
import { savesData, useCall } from "../../../runtime";
import { CallStatus, Checkbox, useKept } from "../../../ui";
import { modelOf, tableOf } from "./sets";

/** Whether to use the residual, which needs its model; undefined where this copy cannot. */
export function useResidualWanted({ lang }: SavedSet) {
  const site = useSite();
  const [wanted, setWanted] = useKept("exercise.residual", !savesData());
  const possible = !site.onlyAiss && site.languages.some(({ code, modelled }) => code === lang && modelled);
  return [possible ? wanted : undefined, setWanted] as const;
}

/** Each method's answer to each question. While `pending`, they may be those of the set before its last change. */
export function useMethods(exercise: SavedSet) {
  const [wanted, setWanted] = useResidualWanted(exercise);
  // Without what the methods do not read, so that a new key or note asks nothing again.
  const questions = exercise.questions.map((question) => ({ ...question, key: null, note: "" }));
  const args = { exercise: { ...exercise, title: "", questions } };
  const aiss = useCall("exercise.by_aiss", args, tableOf(exercise));
  const residual = useCall("exercise.by_residual", wanted ? args : null, modelOf(exercise));
  const controls = (
    <div class="stack-tight">
      {wanted !== undefined && (
        <Checkbox label="Ask the residual too" checked={wanted} onChange={setWanted} />
      )}
      <CallStatus of={aiss.progress || aiss.failure ? aiss : residual} />
    </div>
  );
  return {
    aiss: aiss.value,
    residual: wanted ? residual.value : undefined,
    pending: { aiss: aiss.pending, residual: residual.pending },
    controls,
  };
}
