import { useEffect, useState } from "preact/hooks";
import type { ViewProps } from "../../../app";
import { MAX_QUESTIONS, type ReadingRemarks, type SavedSet, SET_FORMAT } from "../../../bridge";
import { fileName, saveJson } from "../../../exercise/files";
import { kept } from "../../../runtime";
import { Button, Notice, useKept } from "../../../ui";
import { HowItWasRead } from "../PickPairs";
import { Editor } from "./Editor";
import { HandOut } from "./HandOut";
import { AddFromFile, FirstSteps } from "./Sources";
import { DRAFT, useDraftSet, useIdentity, useSetsHandedOut } from "./sets";

export function Setting({ page }: { page: ViewProps }) {
  const [draft, setDraft] = useDraftSet();
  const [handedOut, setHandedOut] = useSetsHandedOut();
  const [reading, setReading] = useKept<ReadingRemarks | null>("exercise.reading", null);
  const [step, setStep] = useState<"edit" | "out" | "leave">("edit");
  const [tooMany, setTooMany] = useState(false);
  const id = useIdentity(draft);
  useEffect(() => {
    if (draft && id && (step === "out" || id in handedOut)) setHandedOut((all) => ({ ...all, [id]: draft }));
  }, [draft, id, step]);

  const { lang, measure, terms } = page.settings;
  const blank: SavedSet = {
    ...SET_FORMAT,
    title: "",
    lang,
    measure,
    terms,
    questions: [],
  };
  const add = (more: Partial<SavedSet>, reading: ReadingRemarks | null = null) => {
    const questions = [...(draft?.questions ?? []), ...(more.questions ?? [])];
    setTooMany(questions.length > MAX_QUESTIONS);
    if (questions.length > MAX_QUESTIONS) return;
    setDraft({ ...blank, ...more, ...draft, questions });
    setReading(reading);
    setStep("edit");
  };
  if (!draft) return <FirstSteps page={page} onAdd={add} />;

  const close = () => {
    setDraft(null);
    setStep("edit");
  };
  return (
    <div class="stack">
      <div class="row">
        <Button
          kind={step === "out" ? "plain" : "primary"}
          onClick={() => setStep(step === "out" ? "edit" : "out")}
        >
          {step === "out" ? "Back to the questions" : "Hand it out"}
        </Button>
        <Button onClick={() => saveJson(fileName("set", draft.title), draft)}>Save the set</Button>
        <Button kind="quiet" onClick={() => setStep("leave")}>
          Start another set
        </Button>
      </div>
      {step === "leave" && (
        <Notice
          kind="error"
          action={
            <div class="row">
              <Button onClick={() => setStep("edit")}>Keep editing</Button>
              <Button onClick={close}>Close this set</Button>
            </div>
          }
        >
          {id && id in handedOut
            ? "This set stays among those that you handed out."
            : "The browser will forget this set. Save it first, if you want it again."}
        </Notice>
      )}
      {kept.refused(DRAFT) && (
        <Notice kind="error">
          This browser is not keeping your set, so save it. Grading needs its keys.
        </Notice>
      )}
      {step === "out" ? (
        <HandOut exercise={draft} />
      ) : (
        <>
          {reading && <HowItWasRead {...reading} />}
          <Editor
            page={page}
            exercise={draft}
            onAdd={(question) => add({ questions: [question] }, reading)}
            onChange={(change) => setDraft((now) => now && { ...now, ...change(now) })}
          />
          {tooMany && <Notice kind="error">A set takes {MAX_QUESTIONS} questions, so none was added.</Notice>}
          <details>
            <summary>Add pairs from a file, or paste them</summary>
            <AddFromFile page={page} onAdd={add} />
          </details>
        </>
      )}
    </div>
  );
}
