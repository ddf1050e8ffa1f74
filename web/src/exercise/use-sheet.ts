import { useEffect, useState } from "preact/hooks";
import { kept } from "../runtime";
import { useKept } from "../ui";
import type { GivenHandout } from "./handout";
import { joinPlatform } from "./platform";
import { blankSheet, type Sheet } from "./sheet";

export interface Keeping {
  sheet: Sheet;
  update: (change: (sheet: Sheet) => Sheet, typing?: boolean) => void;
  /** Where the sheet is safe. */
  keeper: "platform" | "browser" | "nobody";
  /** Whether a course platform was found, though it may since have failed. */
  inCourse: boolean;
}

export function useSheet(handout: GivenHandout): Keeping {
  const [platform] = useState(() => (handout.scorm ? joinPlatform(handout) : undefined));
  const [failed, setFailed] = useState(false);
  // Practice is kept apart, since it has shown the keys and its answers stand.
  const key = `exercise-1:${handout.id}:${handout.practice ? "practice" : "hand-in"}`;
  const [sheet, setSheet] = useKept(
    key,
    platform?.resumed ?? blankSheet(handout),
    platform ? "page" : "browser",
  );
  const refused = kept.refused(key);
  useEffect(() => {
    const warn = (event: Event) => event.preventDefault();
    if (refused && !handout.practice) addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [refused]);

  const update: Keeping["update"] = (change, typing = false) =>
    setSheet((before) => {
      const after = change(before);
      const taken = !platform || platform.record(after, !typing);
      if (!typing || !taken) setFailed(!taken);
      // What the platform did not take is not handed in, and can be sent again.
      return taken ? after : { ...after, sent: before.sent };
    });
  const keeper = failed || refused ? "nobody" : platform ? "platform" : "browser";
  return { sheet, update, keeper, inCourse: platform !== undefined };
}
