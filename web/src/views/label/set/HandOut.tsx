import { useState } from "preact/hooks";
import type { SavedSet } from "../../../bridge";
import { fileName } from "../../../exercise/files";
import { call, Failure, type Progress, useCall } from "../../../runtime";
import { Button, CallStatus, CopyButton, Field, Notice, Segmented, saveAs, useKept } from "../../../ui";
import { escaped, explain, ownPage } from "./own-page";
import { tableOf, titleOf } from "./sets";
import { useResidualWanted } from "./use-methods";

const PURPOSES = [
  { value: "hand-in", label: "To hand in" },
  { value: "practice", label: "Practice" },
] as const;

const WAYS = [
  { value: "link", label: "Link" },
  { value: "embed", label: "Embed" },
  { value: "scorm", label: "SCORM" },
  { value: "page", label: "Web page" },
] as const;

interface WayProps {
  exercise: SavedSet;
  practice: boolean;
}

export function HandOut({ exercise }: { exercise: SavedSet }) {
  // The default gives no key away.
  const [purpose, setPurpose] = useState<(typeof PURPOSES)[number]["value"]>("hand-in");
  const [way, setWay] = useKept<(typeof WAYS)[number]["value"]>("exercise.way", "link");
  const practice = purpose === "practice";
  return (
    <div class="stack">
      <div class="row">
        <Segmented label="Purpose" value={purpose} options={PURPOSES} onChange={setPurpose} />
        <Segmented label="Hand out as" value={way} options={WAYS} onChange={setWay} />
      </div>
      <p>
        {practice
          ? "A student’s first answer stands. Then the key, your note and both methods’ explanations appear."
          : way === "scorm"
            ? "Nothing is revealed. The student hands in once, and the score goes to the platform’s gradebook."
            : "It holds no key and no note. Each student sends you a file or a short code, for Grade and merge."}
      </p>
      {way === "link" || way === "embed" ? (
        <Address {...{ exercise, practice }} embed={way === "embed"} />
      ) : (
        <SaveHandout key={way + purpose} {...{ exercise, practice }} scorm={way === "scorm"} />
      )}
      <p class="note">
        This browser remembers the set for grading. Save it as well, to grade elsewhere. You can correct keys
        and notes later, but a change of sentence, kind or order makes it another set.
      </p>
    </div>
  );
}

const frameCode = (src: string, title: string) =>
  `<iframe src="${escaped(src)}" title="${escaped(title)}" width="100%" height="760" style="border:0" allow="clipboard-write" loading="lazy"></iframe>`;

function Address({ exercise, practice, embed }: WayProps & { embed: boolean }) {
  const page = location.href.replace(/[?#].*/, "");
  const made = useCall("exercise.address", { exercise, page, practice, embed }, tableOf(exercise));
  if (made.pending || !made.value) return <CallStatus of={made} />;
  const [name, code] = embed
    ? ["Embed code", frameCode(made.value, titleOf(exercise))]
    : ["Link", made.value];
  return (
    <>
      {(location.protocol === "file:" || /^(localhost|127\.0\.0\.1)$/.test(location.hostname)) && (
        <Notice>
          This copy of Broadly is on your own computer, so its links work only here. The SCORM package and the
          web page work anywhere.
        </Notice>
      )}
      <Field label={`${name} for the students`}>
        <textarea
          class="set-address"
          readOnly
          rows={4}
          value={code}
          onFocus={(e) => e.currentTarget.select()}
        />
      </Field>
      <div class="row">
        <CopyButton kind="primary" label={`Copy the ${name.toLowerCase()}`} text={code} />
        <a class="button quiet" href={made.value} target="_blank" rel="noopener">
          Try it as a student
        </a>
      </div>
    </>
  );
}

function SaveHandout({ exercise, practice, scorm }: WayProps & { scorm: boolean }) {
  const [withResidual = false] = useResidualWanted(exercise);
  const [status, setStatus] = useState<{ progress?: Progress; failure?: Failure }>({});
  const made = useCall("exercise.handout", { exercise, practice, scorm }, tableOf(exercise));
  const handout = made.value;
  if (!handout) return <CallStatus of={made} />;

  const report = (done: number, total: number) =>
    setStatus({ progress: { phase: "work", label: "Making the file", done, total } });
  const make = async () => {
    report(0, 0);
    const explained = practice ? await explain(handout, withResidual, report) : [];
    const name = fileName("exercise", exercise.title);
    const page = new File([await ownPage({ ...handout, explained, scorm })], `${name}.html`);
    if (scorm) saveAs(`${name}.zip`, await call("exercise.scorm_package", { exercise, page }));
    else saveAs(page.name, page, "text/html");
  };
  const save = () =>
    make().then(
      () => setStatus({}),
      (error) => setStatus({ failure: error instanceof Failure ? error : new Failure("crash", `${error}`) }),
    );
  return (
    <>
      {scorm ? (
        <Notice>
          A SCORM package scores in the student’s browser, so it contains its key, and a determined student
          can read it. Its score leaves out written answers, which you mark.
        </Notice>
      ) : (
        <p>One small file, which students open with no network.</p>
      )}
      <Button kind="primary" disabled={!!status.progress} onClick={save}>
        {scorm ? "Save the SCORM 1.2 package" : "Save the web page"}
      </Button>
      <CallStatus of={{ progress: status.progress, failure: status.failure, retry: save }} />
    </>
  );
}
