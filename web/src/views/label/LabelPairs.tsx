import { useState } from "preact/hooks";
import type { ViewProps } from "../../app";
import type { Opened, PairsToLabel } from "../../bridge";
import { useExercise } from "../../i18n/messages/exercise";
import { useKept } from "../../ui";
import { Labelling } from "./Labelling";
import { nextUnlabelled, useWork } from "./labels";
import { HowItWasRead, PickPairs } from "./PickPairs";

export function LabelPairs({ page }: { page: ViewProps }) {
  const t = useExercise();
  const { work, kept, update } = useWork();
  const [opened, setOpened] = useKept<Opened | null>("label.file", null);
  const [justStarted, setJustStarted] = useState(false);
  const start = ({ labels, ...reading }: PairsToLabel) => {
    setJustStarted(true);
    update({ labels, place: Math.max(0, nextUnlabelled(labels.pairs, 0)), unsaved: false, reading });
  };

  return (
    <div class="stack">
      {work ? (
        <Labelling
          {...{ work, kept, justStarted }}
          textLang={page.textLang}
          onChange={(change) => update((now) => now && change(now))}
        />
      ) : (
        <>
          {!opened && <p>{t("label.intro")}</p>}
          <PickPairs
            {...{ page, opened }}
            onOpen={setOpened}
            reader="label.start"
            action={t("label.start")}
            withLabels={false}
            onRead={start}
          />
        </>
      )}
      {work?.reading && <HowItWasRead {...work.reading} />}
      <details>
        <summary>{t("label.how")}</summary>
        <ol class="label-steps">
          {(["label.how1", "label.how2", "label.how3"] as const).map((step) => (
            <li key={step}>{t.rich(step, { b: (label) => <strong>{label}</strong> })}</li>
          ))}
        </ol>
      </details>
    </div>
  );
}
