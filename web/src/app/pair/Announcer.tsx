import { useEffect, useRef, useState } from "preact/hooks";

const PAUSE_MS = 700;

/** Tells screen readers the verdict once the typing pauses, and only when it is news. */
export function Announcer({ verdict, typed }: { verdict: string; typed: string }) {
  const [spoken, setSpoken] = useState("");
  const known = useRef(verdict);
  useEffect(() => {
    if (!verdict || verdict === known.current) return;
    const timer = setTimeout(() => {
      known.current = verdict;
      setSpoken(verdict);
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [verdict, typed]);
  return (
    <p class="visually-hidden" role="status" data-testid="announcement">
      {spoken}
    </p>
  );
}
