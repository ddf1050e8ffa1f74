import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Site } from "./site";
import { type Change, type Link, readLink, writeLink } from "./state";

// Safari refuses more than 100 changes of address in ten seconds.
const WRITE_INTERVAL_MS = 120;

interface LinkState extends Link {
  /** How many links have been followed. None at build time, and while the page is hydrated. */
  arrivals: number;
  change: Change;
}

/** The state, kept in step with the address both ways, without adding to the history. */
export function useLink(site: Site): LinkState {
  const [link, setLink] = useState(() => ({ ...readLink("", site), arrivals: 0, edited: false }));
  const lastWrite = useRef(0);

  useLayoutEffect(() => {
    const follow = () =>
      setLink(({ arrivals }) => ({
        ...readLink(location.hash, site),
        arrivals: arrivals + 1,
        edited: false,
      }));
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  useEffect(() => {
    const { state, edited } = link;
    if (!edited || Math.max(state.text.length, state.hypothesis.length) > 2 * site.limits.characters) return;
    const write = () => {
      lastWrite.current = performance.now();
      try {
        history.replaceState(null, "", writeLink(state));
      } catch {
        // Some frames may not change their address. The share dialog still makes the link.
      }
    };
    const timer = setTimeout(write, lastWrite.current + WRITE_INTERVAL_MS - performance.now());
    return () => clearTimeout(timer);
  }, [link]);

  const change: Change = (change) =>
    setLink((link) => ({ ...link, state: { ...link.state, ...change }, ignored: [], edited: true }));
  return { ...link, change };
}
