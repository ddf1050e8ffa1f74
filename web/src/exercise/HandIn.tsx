import { useEffect, useState } from "preact/hooks";
import { HAND_IN_FORMAT } from "../bridge";
import { useExercise } from "../i18n/messages/exercise";
import { Button, CopyButton, Field } from "../ui";
import { fileName, saveJson } from "./files";
import type { GivenHandout } from "./handout";
import { pack } from "./packing";
import { type Sheet, shortAnswers } from "./sheet";

interface HandInProps {
  handout: GivenHandout;
  sheet: Sheet;
  onName: (name: string) => void;
}

/** The file and the code, which `broadly.exercises.hand_ins` reads. */
export function HandInForm({ handout, sheet, onName }: HandInProps) {
  const t = useExercise();
  const { id, title } = handout;
  const name = sheet.name.trim();
  const [code, setCode] = useState("");
  useEffect(() => {
    let current = true;
    pack([id, name, shortAnswers(handout, sheet)]).then(
      (text) => current && setCode(`broadly${HAND_IN_FORMAT.version}.${text}.end`),
    );
    return () => {
      current = false;
    };
  }, [name, sheet.answers]);
  const file = { ...HAND_IN_FORMAT, set: id, title, name, answers: sheet.answers };

  return (
    <div class="stack">
      <p>{t("handInHow")}</p>
      <NameField value={sheet.name} onInput={onName} />
      <div class="row">
        <Button kind="primary" disabled={!name} onClick={() => saveJson(fileName("hand-in", name), file)}>
          {t("saveFile")}
        </Button>
        {name ? <CopyButton label={t("copyCode")} text={code} /> : <Button disabled>{t("copyCode")}</Button>}
      </div>
      {name && (
        <Field label={t("code")}>
          <textarea
            class="exercise-code"
            readOnly
            rows={3}
            value={code}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Field>
      )}
    </div>
  );
}

export function NameField({ value, onInput }: { value: string; onInput: (name: string) => void }) {
  return (
    <Field label={useExercise()("yourName")}>
      <input
        type="text"
        maxLength={100}
        spellcheck={false}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </Field>
  );
}
