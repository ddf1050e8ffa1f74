import type { ViewProps } from "../../app";
import { DEFAULT_ORDERING } from "../../bridge";
import { useWords } from "../../i18n/messages/words";
import { useCall } from "../../runtime";
import { CallStatus, FailureText, Field, Progress, Select, useKept } from "../../ui";
import { useMeasures } from "../why/wording";
import { Result } from "./Result";
import "./words.css";

const QUICK_CHARACTERS = 160;

export default function Words(view: ViewProps) {
  const t = useWords();
  const { settings, needs, textLang, tableName, measures, changeSettings, keys, setKeys } = view;
  const { options } = useMeasures();
  const choices = useCall("words.choices", { settings }, { needs });
  const [typed, setTyped] = useKept<string | null>(`words.list.${tableName}`, null);
  const [kept, keep] = useKept("words.method", DEFAULT_ORDERING);
  const [thresholds, setThresholds] = useKept<Record<string, number>>("words.thresholds", {});
  const named = (wanted?: string) => choices.value?.methods.find((each) => each.name === wanted);

  // A link's list is edited in the link, so the reader's own is never overwritten.
  const method = named(keys.method) ?? named(kept);
  const name = method?.name ?? DEFAULT_ORDERING;
  const words = keys.words ?? typed ?? choices.value?.example.join(", ") ?? "";
  const linked = Number.parseFloat(keys.threshold ?? "");
  const usual = method?.threshold ?? null;
  const threshold = usual === null ? null : Number.isFinite(linked) ? linked : (thresholds[name] ?? usual);
  // χ² reads the whole table for each word, so a long list must not hold up the two boxes.
  const background = name === "chi-square" && words.length > QUICK_CHARACTERS;
  const call = useCall(
    "words.order",
    method && !choices.pending ? { words, method: name, threshold, settings } : null,
    { needs, background },
  );
  if (!choices.value || !method) return <CallStatus of={choices} />;

  const controls = (
    <>
      <Field label={t("list")}>
        <textarea
          rows={2}
          lang={textLang}
          autocapitalize="none"
          spellcheck={false}
          value={words}
          onInput={({ currentTarget: { value } }) =>
            "words" in keys ? setKeys({ words: value }) : setTyped(value)
          }
        />
      </Field>
      <div class="row">
        <Select
          label={t("method")}
          value={name}
          options={choices.value.methods.map(({ name }) => ({ value: name, label: t(`title.${name}`) }))}
          onChange={(name) => {
            keep(name);
            setKeys({ method: null, threshold: null });
          }}
        />
        {name === "textrank" && (
          <Select
            label={t("measure")}
            value={settings.measure}
            options={options(measures)}
            onChange={(measure) => changeSettings({ measure })}
          />
        )}
        {threshold !== null && (
          <Field label={t("threshold", { value: t.decimal(threshold) })}>
            <input
              class="word-threshold"
              type="range"
              min={0}
              max={1}
              step={0.01}
              value={threshold}
              onInput={({ currentTarget }) => {
                setThresholds({ ...thresholds, [name]: currentTarget.valueAsNumber });
                if (keys.threshold) setKeys({ threshold: null });
              }}
            />
          </Field>
        )}
      </div>
    </>
  );
  const alone = view.embedded && keys.figure === "graph";
  return (
    <div class="stack">
      {!alone && controls}
      {/* A list that is still being typed is no cause for alarm. */}
      {call.failure?.kind === "input" ? (
        <p class="notice" role="status">
          <FailureText of={call.failure} />
        </p>
      ) : (
        <CallStatus of={call} />
      )}
      {background && call.pending && !call.progress && <Progress label={t("ranking")} />}
      {call.value && <Result order={call.value} {...{ view, words, threshold, alone }} />}
      {!alone && (
        <p class="note">
          {t(`rule.${name}`)} {t("caveat")}
        </p>
      )}
    </div>
  );
}
