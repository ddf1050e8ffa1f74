import { useRef, useState } from "preact/hooks";
import type { ViewProps } from "../../app";
import type { CodeFault } from "../../bridge";
import { FileInput, OpenedFile, READING, useDescription, useLoadedFile } from "../../pair-files";
import { keyOf, type Need, useCall } from "../../runtime";
import { Button, CallStatus, Notice, useKept } from "../../ui";
import { Editor } from "./Editor";
import { OnFile, OnPair, TrialSummary } from "./Outcome";
import { STARTERS } from "./starters";
import "./measure.css";

// The version is part of the key. Code is never read from a link, or put into one.
const KEY = "measure-1";

export default function MeasureView(page: ViewProps) {
  const { pair, settings, needs } = page;
  const [code, setCode] = useKept(KEY, STARTERS["Smoothed P(x|y)"], "browser");
  const [loaded, setLoaded] = useLoadedFile();
  const { call: reading, hasColumns } = useDescription(loaded);
  const opened = hasColumns || reading.pending ? loaded : null;
  const inputs = { code, ...pair, settings, opened };

  // A run works on what was there at the click, so that nothing typed later runs by itself.
  const [asked, setAsked] = useState<{ inputs: typeof inputs; needs: Need[] } | null>(null);
  const [stopped, setStopped] = useState(false);
  const call = useCall("measure.run", asked?.inputs ?? null, {
    needs: asked?.needs,
    background: true,
  });
  const outcome = asked && !call.pending ? call.value : undefined;
  const runButton = useRef<HTMLButtonElement>(null);
  const run = () => {
    setStopped(false);
    call.retry();
    setAsked({ inputs, needs: [...needs, "library", ...(opened ? READING.needs : [])] });
  };
  const stop = () => {
    setStopped(true);
    setAsked(null);
    runButton.current?.focus();
  };
  const error = outcome?.error;
  const stale = outcome && !error && keyOf(inputs) !== keyOf(asked?.inputs ?? {});

  return (
    <div class="columns measure-layout">
      <div class="stack">
        <p>
          A measure AS(x‖y) says how strongly the term y points to the term x. Out of <code>n</code>{" "}
          documents, <code>x</code> hold the one, <code>y</code> hold the other, and <code>xy</code> hold
          both.
        </p>
        <Editor
          code={code}
          faultyLine={asked?.inputs.code === code ? (error?.line ?? null) : null}
          onChange={setCode}
          onRun={run}
        />
        <div class="row">
          <Button ref={runButton} kind="primary" aria-keyshortcuts="Control+Enter" onClick={run}>
            Run
          </Button>
          {call.pending && <Button onClick={stop}>Stop</Button>}
        </div>
        <CallStatus of={call} />
        {error && <Fault {...error} code={asked?.inputs.code ?? ""} />}
        {outcome?.printed && (
          <figure class="stack-tight">
            <figcaption>The start of what your code printed</figcaption>
            <pre>{outcome.printed.split("\n", 12).join("\n")}</pre>
          </figure>
        )}
        <Starters code={code} onChange={setCode} />
      </div>
      <div class="stack measure-outcome">
        <p class={outcome && "lead"} role="status" data-testid="measure-summary">
          {outcome && <TrialSummary outcome={outcome} />}
          {call.pending && "Running…"}
          {stopped && "Stopped. Your code is as you left it."}
          {!asked && !stopped && "Press Run to see your measure beside the eight."}
        </p>
        {stale && <Notice>The code, the pair or the file has changed since this run.</Notice>}
        {outcome?.pair?.problem === null && (
          <OnPair pair={asked?.inputs ?? pair} textLang={page.textLang} verdicts={outcome.pair.verdicts} />
        )}
        {outcome?.file && <OnFile name={asked?.inputs.opened?.file.name ?? ""} {...outcome.file} />}
      </div>
      {loaded ? (
        <OpenedFile page={page} opened={loaded} reading={reading} onChange={setLoaded} />
      ) : (
        <section class="stack">
          <h3>Try it on many pairs</h3>
          <FileInput page={page} onOpen={setLoaded} />
        </section>
      )}
    </div>
  );
}

function Fault({ message, line, code }: CodeFault & { code: string }) {
  return (
    <Notice kind="error">
      {line !== null && <strong>Line {line}: </strong>}
      {message}
      {line !== null && <code class="measure-quoted">{code.split("\n")[line - 1]?.trim()}</code>}
    </Notice>
  );
}

/** Other measures to start from. Whatever the student wrote is set aside, for as long as the code is kept. */
function Starters({ code, onChange }: { code: string; onChange: (code: string) => void }) {
  const [setAside, keepAside] = useKept<string[]>("measure-set-aside-1", [], "browser");
  const isOwn = code.trim() !== "" && !Object.values(STARTERS).includes(code);
  const take = (other: string) => {
    keepAside([...new Set(isOwn ? [code, ...setAside] : setAside)].filter((each) => each !== other));
    onChange(other);
  };
  return (
    <div class="row pairs-line measure-starters">
      <span class="note">Start from</span>
      {Object.entries(STARTERS).map(([title, starter]) => (
        <Button key={title} kind="quiet" onClick={() => take(starter)}>
          {title}
        </Button>
      ))}
      {setAside.map((own, age) => (
        <Button key={age} title={own} onClick={() => take(own)}>
          {age === 0 ? "Back to my code" : `My earlier code ${setAside.length - age}`}
        </Button>
      ))}
    </div>
  );
}
