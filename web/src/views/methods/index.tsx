import type { ViewProps } from "../../app";
import { Segmented, Select, useKept } from "../../ui";
import { OnSentences } from "./OnSentences";
import { OnWords } from "./OnWords";
import "./methods.css";

const SUBJECTS = [
  { value: "sentences", label: "The two sentences" },
  { value: "words", label: "Two words" },
] as const;

export default function Methods(view: ViewProps) {
  const [subject, setSubject] = useKept<"sentences" | "words">("methods.subject", "sentences");
  return (
    <div class="stack">
      <div class="row">
        <Segmented label="Compare" value={subject} options={SUBJECTS} onChange={setSubject} />
        <Select
          label="Measure"
          value={view.settings.measure}
          options={view.measures.map(({ name, title }) => ({ value: name, label: title }))}
          onChange={(measure) => view.changeSettings({ measure })}
        />
      </div>
      {subject === "sentences" ? <OnSentences {...view} /> : <OnWords {...view} />}
    </div>
  );
}
