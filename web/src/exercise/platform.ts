/** The course platform around a SCORM 1.2 package. It keeps the sheet, since a browser may be shared. */
import type { GivenHandout } from "./handout";
import { isRight } from "./questions";
import { blankSheet, longAnswers, type Sheet, scoreOf, shortAnswers } from "./sheet";

interface Api {
  LMSInitialize(empty: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ""): string;
  LMSFinish(empty: ""): string;
}

export interface Platform {
  resumed: Sheet;
  /** Whether the platform took it. A commit is a request to its server, so typing does without. */
  record: (sheet: Sheet, commit: boolean) => boolean;
}

/** In a frame above this one, or above the window that opened it. */
function findApi(start: Window | null): Api | undefined {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      const { API } = frame as { API?: Api };
      if (API) return API;
    } catch {
      // A frame of another origin, which may have the platform above it.
    }
  }
}

// Some platforms give a boolean.
const succeeded = (result: string) => String(result) === "true";

export function joinPlatform(handout: GivenHandout): Platform | undefined {
  const api = findApi(window) ?? findApi(window.top?.opener);
  if (!api || !succeeded(api.LMSInitialize(""))) return;
  const started = Date.now();
  const set = (values: Record<string, string>) =>
    Object.entries(values)
      .map(([name, value]) => succeeded(api.LMSSetValue(`cmi.${name}`, value)))
      .every(Boolean);

  const resumed = resume(handout, api.LMSGetValue("cmi.suspend_data"));
  resumed.name = api.LMSGetValue("cmi.core.student_name");
  // Suspended even when it is finished, so that coming back shows the answers instead of a second try.
  set({ "core.exit": "suspend", ...(resumed.sent ? {} : { "core.lesson_status": "incomplete" }) });

  // Browsers may refuse a platform's request during `pagehide`, and leaving can be called off until then.
  const leave = (call: "LMSCommit" | "LMSFinish") => () => {
    set({ "core.session_time": new Date(Date.now() - started).toISOString().slice(11, 19) });
    api[call]("");
  };
  addEventListener("beforeunload", leave("LMSCommit"));
  addEventListener("pagehide", leave("LMSFinish"), { once: true });

  let reported = resumed.sent;
  const record = (sheet: Sheet, commit: boolean) => {
    const { place, given, sent } = sheet;
    const { right, total } = scoreOf(handout, sheet);
    if (sent && !reported)
      set(interactions(handout, sheet, Number(api.LMSGetValue("cmi.interactions._count"))));
    reported = sent;
    // Until it is handed in, a score would tell the student which answers to change.
    const scored = total > 0 && (sent || handout.practice);
    const raw = `${Math.round((100 * right) / total)}`;
    const taken = set({
      suspend_data: JSON.stringify([handout.id, place, sent, given, shortAnswers(handout, sheet)]),
      ...(scored && { "core.score.min": "0", "core.score.max": "100", "core.score.raw": raw }),
      ...(sent && { "core.lesson_status": "completed" }),
    });
    return (!commit || succeeded(api.LMSCommit(""))) && taken;
  };
  return { resumed, record };
}

function resume(handout: GivenHandout, suspended: string): Sheet {
  try {
    const [id, place, sent, given, answers] = JSON.parse(suspended);
    if (id === handout.id) return { name: "", place, sent, given, answers: longAnswers(handout, answers) };
  } catch {
    // A first visit.
  }
  return blankSheet(handout);
}

/** Each answer, for the platform's reports. Platforms need not support these, so a refusal is no failure. */
function interactions(handout: GivenHandout, sheet: Sheet, first: number): Record<string, string> {
  const responses = shortAnswers(handout, sheet);
  const entries = handout.questions.flatMap((question, index) =>
    Object.entries({
      id: `q${index + 1}`,
      type: question.kind === "write" ? "fill-in" : "choice",
      ...(responses[index] ? { student_response: `${responses[index]}` } : {}),
      result: question.key ? (isRight(question, sheet.answers[index]) ? "correct" : "wrong") : "neutral",
    }).map(([name, value]) => [`interactions.${(first || 0) + index}.${name}`, value]),
  );
  return Object.fromEntries(entries);
}
