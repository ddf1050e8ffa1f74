import { useState } from "preact/hooks";
import { type HandIn, MAX_HAND_IN_BYTES, type SortedFiles } from "../../../bridge";
import { Notes, READING } from "../../../pair-files";
import { useCall } from "../../../runtime";
import {
  Button,
  CallStatus,
  DataTable,
  Field,
  FileDrop,
  formatBytes,
  Notice,
  plural,
  Select,
  useKept,
} from "../../../ui";
import { titleOf, useDraftSet, useIdentity, useSetsHandedOut } from "../set/sets";
import { CorpusOfFiles } from "./Corpus";
import { Gradebook } from "./Gradebook";

export function Grading() {
  const [files, setFiles] = useKept<File[]>("grade.files", []);
  const [codes, setCodes] = useKept("grade.codes", "");
  const [tooLarge, setTooLarge] = useState(false);
  const sorting = useCall("grade.sort", files.length ? { files } : null, READING);
  const sorted = files.length && !sorting.pending ? sorting.value : undefined;

  const add = (more: File[]) => {
    const fits = [...files, ...more].reduce((sum, { size }) => sum + size, 0) <= MAX_HAND_IN_BYTES;
    setTooLarge(!fits);
    if (fits) setFiles([...files, ...more]);
    return fits;
  };
  const addCodes = () => {
    const number = files.filter(({ name }) => name.startsWith("Pasted codes")).length + 1;
    if (add([new File([codes], `Pasted codes ${number}`)])) setCodes("");
  };

  return (
    <div class="stack-loose">
      <div class="stack">
        <FileDrop
          multiple
          label="Choose what the class handed in"
          hint="Hand-ins, a zip of them, any text with codes in it, or files of labels. Add the saved set if it was made elsewhere. All stays on this device."
          onFiles={add}
        />
        {tooLarge && (
          <Notice kind="error">
            That would be over {formatBytes(MAX_HAND_IN_BYTES)}, so nothing was added.
          </Notice>
        )}
        <details>
          <summary>Paste codes</summary>
          <div class="stack-tight">
            <Field label="The students’ codes. Other text around them does no harm">
              <textarea
                rows={4}
                spellcheck={false}
                value={codes}
                onInput={(e) => setCodes(e.currentTarget.value)}
              />
            </Field>
            <Button disabled={!codes.trim()} onClick={addCodes}>
              Add these codes
            </Button>
          </div>
        </details>
        {files.length > 0 && <FileList files={files} onChange={setFiles} />}
        <CallStatus of={sorting} />
      </div>
      {sorted && sorted.hand_ins.length > 0 && <HandIns {...sorted} />}
      {sorted && sorted.labels.length > 0 && (
        <>
          <Notes notes={sorted.notes} />
          <CorpusOfFiles files={files.filter((_, index) => sorted.labels.includes(index))} />
        </>
      )}
    </div>
  );
}

function FileList({ files, onChange }: { files: File[]; onChange: (files: File[]) => void }) {
  return (
    <details>
      <summary>{plural(files.length, "file")} received</summary>
      <div class="stack-tight">
        {files.map(({ name }, index) => (
          <div key={index} class="row pairs-line">
            <span class="pairs-name">{name}</span>
            <Button
              kind="quiet"
              aria-label={`Leave out ${name}`}
              onClick={() => onChange(files.toSpliced(index, 1))}
            >
              Leave out
            </Button>
          </div>
        ))}
        <Button onClick={() => onChange([])}>Leave them all out</Button>
      </div>
    </details>
  );
}

/** They are graded against the set that most of them answer, unless the teacher chooses another. */
function HandIns({ sets, hand_ins: handIns }: SortedFiles) {
  const [draft] = useDraftSet();
  const [handedOut] = useSetsHandedOut();
  const draftId = useIdentity(draft);
  const [chosen, setChosen] = useState("");
  const origins = {
    "from its file": sets,
    "as in the editor": draft && draftId ? { [draftId]: draft } : {},
    "as handed out": Object.fromEntries(Object.entries(handedOut).filter(([id]) => id !== draftId)),
  };
  const known = Object.entries(origins)
    .flatMap(([origin, sets]) =>
      Object.entries(sets).map(([id, exercise]) => {
        const count = handIns.filter((each) => each.exercise === id).length;
        const label = `${titleOf(exercise)}, ${origin} (${plural(count, "hand-in")})`;
        return { value: `${id} ${origin}`, label, id, exercise, count };
      }),
    )
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
  const set = known.find(({ value }) => value === chosen) ?? known[0];

  if (!set) return <Ungraded handIns={handIns} />;
  return (
    <div class="stack-loose">
      {known.length > 1 ? (
        <Select label="Grade against" value={set.value} options={known} onChange={setChosen} />
      ) : (
        <h3 class="pairs-name">{set.label}</h3>
      )}
      <Gradebook key={set.id} id={set.id} exercise={set.exercise} handIns={handIns} />
    </div>
  );
}

function Ungraded({ handIns }: { handIns: HandIn[] }) {
  return (
    <div class="stack">
      {handIns.some(({ damage }) => !damage) && (
        <Notice kind="error">
          This browser does not know the set that these answer. Add its saved file.
        </Notice>
      )}
      <DataTable
        caption="Not graded"
        rows={handIns}
        columns={[
          { title: "Source", cell: ({ source }) => source },
          { title: "Student", cell: ({ name }) => name },
          { title: "Why", cell: ({ damage, exercise }) => damage ?? `It answers the set ${exercise}.` },
        ]}
      />
    </div>
  );
}
