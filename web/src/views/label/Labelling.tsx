import { useState } from "preact/hooks";
import { CHOICES } from "../../bridge";
import { Card, DigitKeysSwitch } from "../../exercise/Card";
import { fileName, saveJson } from "../../exercise/files";
import { NameField } from "../../exercise/HandIn";
import { useExercise } from "../../i18n/messages/exercise";
import { focusFileInput } from "../../pair-files";
import { Bar, Button, Notice } from "../../ui";
import { type LabelWork, withLabel } from "./labels";

interface LabellingProps {
  work: LabelWork;
  kept: boolean;
  textLang: string;
  justStarted: boolean;
  onChange: (change: (work: LabelWork) => LabelWork | null) => void;
}

export function Labelling({ work, kept, textLang, justStarted, onChange }: LabellingProps) {
  const t = useExercise();
  const [leaving, setLeaving] = useState(false);
  const { labels, place, unsaved } = work;
  const pair = labels.pairs[place];
  const total = labels.pairs.length;
  const done = labels.pairs.filter(({ label }) => label).length;
  const tally = CHOICES.label.map(
    (label) => `${t.count(labels.pairs.filter((pair) => pair.label === label).length)} ${label}`,
  );

  const save = () => {
    saveJson(fileName("labels", labels.labeller), labels);
    onChange((now) => ({ ...now, unsaved: false }));
  };
  const rename = (labeller: string) => onChange((now) => ({ ...now, labels: { ...now.labels, labeller } }));
  const close = () => {
    onChange(() => null);
    focusFileInput();
  };

  return (
    <div class="stack">
      <div class="row pairs-line">
        <h3 class="pairs-name">{labels.source}</h3>
        <Button kind="quiet" onClick={done ? () => setLeaving(true) : close}>
          {t("label.another")}
        </Button>
      </div>
      {leaving && (
        <Notice
          kind="error"
          action={
            <div class="row">
              <Button onClick={() => setLeaving(false)}>{t("label.goOn")}</Button>
              <Button onClick={close}>{t(unsaved ? "label.discard" : "label.haveFile")}</Button>
            </div>
          }
        >
          {t(unsaved ? "label.unsaved" : "label.forget")}
        </Notice>
      )}
      {pair && (
        <Card
          {...{ place, textLang }}
          name={t("label.pair")}
          position={t("label.place", { place: place + 1, total })}
          kind="label"
          text={pair.text}
          hypothesis={pair.hypothesis}
          chosen={pair.label}
          moves={[t("label.previous"), t("label.next")]}
          calls={Number(justStarted)}
          onChoose={(label) => onChange((now) => withLabel(now, label))}
          onMove={(step) => onChange((now) => ({ ...now, place: (now.place + step + total) % total }))}
        />
      )}
      <div class="stack-tight">
        <Bar value={done} max={total} />
        <p class="note" data-testid="tally">
          {t("label.tally", { done, count: total, labels: tally.join(", ") })}
        </p>
        <p role="status">{done === total && t(unsaved ? "label.last" : "label.allSaved")}</p>
      </div>
      {!kept && <Notice kind="error">{t("label.notKept")}</Notice>}
      <div class="row">
        <NameField value={labels.labeller} onInput={rename} />
        <Button kind={done === total ? "primary" : "plain"} onClick={save}>
          {t("label.save")}
        </Button>
      </div>
      {!labels.labeller.trim() && <p class="note">{t("label.giveName")}</p>}
      <DigitKeysSwitch />
    </div>
  );
}
