import { useEffect, useState } from "preact/hooks";
import type { ViewProps } from "../../../app";
import type { Opened, ReadingRemarks, SavedSet } from "../../../bridge";
import { READING } from "../../../pair-files";
import { useCall } from "../../../runtime";
import { Button, CallStatus, plural, useKept } from "../../../ui";
import { PickPairs } from "../PickPairs";
import { titleOf, useSetsHandedOut } from "./sets";

interface SourceProps {
  page: ViewProps;
  onAdd: (more: Partial<SavedSet>, reading?: ReadingRemarks) => void;
}

export function FirstSteps({ page, onAdd }: SourceProps) {
  const [handedOut, setHandedOut] = useSetsHandedOut();
  const { lang } = page.settings;
  const ready = useCall("exercise.ready", { lang }, { needs: [`exercises:${lang}`] });
  const forget = (id: string) =>
    confirm("Forget this set? Its hand-ins can then be graded only with its saved file.") &&
    setHandedOut(({ [id]: _, ...others }) => others);
  return (
    <div class="stack">
      <p>
        Write questions with their keys, and hand them out as a link, an embed or a SCORM package. No server
        or account is needed.
      </p>
      <div class="row">
        <Button kind="primary" onClick={() => onAdd({ questions: [{ kind: "relation", text: "" }] })}>
          Type the questions
        </Button>
        {!ready.pending &&
          ready.value?.map((exercise) => (
            <Button key={exercise.title} lang={lang} onClick={() => onAdd(exercise)}>
              {exercise.title}
            </Button>
          ))}
      </div>
      <CallStatus of={ready} />
      <h3>Or open a saved set, or any file of pairs</h3>
      <AddFromFile {...{ page, onAdd }} />
      {Object.keys(handedOut).length > 0 && <h3>Sets that you handed out</h3>}
      {Object.entries(handedOut).map(([id, exercise]) => (
        <div key={id} class="row pairs-line">
          <Button onClick={() => onAdd(exercise)}>{titleOf(exercise)}</Button>
          <span class="note">
            {plural(exercise.questions.length, "question")}, set {id}
          </span>
          <Button kind="quiet" aria-label={`Forget ${titleOf(exercise)}`} onClick={() => forget(id)}>
            Forget
          </Button>
        </div>
      ))}
    </div>
  );
}

/** A saved set opens at once. Any other file is read as pairs. */
export function AddFromFile({ page, onAdd }: SourceProps) {
  const [opened, setOpened] = useKept<Opened | null>("exercise.file", null);
  const [arriving, setArriving] = useState<Opened | null>(null);
  const saved = useCall("exercise.saved", arriving && { file: arriving.file }, READING);
  const known = arriving && !saved.pending && !saved.failure;
  useEffect(() => {
    if (!known) return;
    if (saved.value) onAdd(saved.value);
    else setOpened(arriving);
    setArriving(null);
  }, [known]);
  return (
    <div class="stack-tight">
      <CallStatus of={saved} />
      <PickPairs
        {...{ page, opened }}
        onOpen={opened ? setOpened : setArriving}
        reader="exercise.questions"
        action="Ask about these pairs"
        withLabels
        onRead={({ questions, ...reading }) => onAdd({ questions }, reading)}
      />
    </div>
  );
}
