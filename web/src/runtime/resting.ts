// What happens when no call runs. A frame that is not in use then gives up its Pythons, and keeps their results.
import { keepInflated, unload } from "./assets";
import { endInterpreters, type Role } from "./interpreter";
import { presence, presenceEvents } from "./presence";

/** Long enough for one result to be drawn and ask for the next. */
const QUIET_MS = 250;
const IDLE_MS = 2000;

type Work<T> = (watched: boolean) => Promise<T>;

let running = 0;
let resting = false;
let timer: ReturnType<typeof setTimeout> | undefined;
/** Repeating these opens the table and the model again, before the reader has typed. */
const lastCalls = new Map<Role, Work<unknown>>();

async function onIdle(): Promise<void> {
  await keepInflated();
  if (running || presence.inUse) return;
  endInterpreters();
  unload();
  resting = true;
}

function planRest(): void {
  clearTimeout(timer);
  if (!running) timer = setTimeout(onIdle, IDLE_MS);
}

async function wake(): Promise<void> {
  resting = false;
  for (const role of ["foreground", "model"] as const) {
    const work = lastCalls.get(role);
    // A failure will show when the reader asks for something.
    if (work) await awake(role, () => work(false)).catch(() => {});
  }
}

presenceEvents.addEventListener("change", () => (resting && presence.inUse ? wake() : planRest()));

/** Resolves once no call has been running for a moment. */
export async function quiet(): Promise<void> {
  do await new Promise((resume) => setTimeout(resume, QUIET_MS));
  while (running);
}

/** Python is not ended while this runs. The work may be repeated later, with nobody watching. */
export async function awake<T>(role: Role, work: Work<T>): Promise<T> {
  running++;
  planRest();
  try {
    const value = await work(true);
    if (role !== "background") lastCalls.set(role, work);
    return value;
  } finally {
    running--;
    planRest();
  }
}
