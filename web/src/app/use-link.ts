import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Pair } from "../bridge";
import { samePair } from "./comparison";
import { readEntry, writeEntry } from "./history-entry";
import type { Site } from "./site";
import { type Change, type FollowedLink, isBorrowed, pairOf, readLink, type State } from "./state";

// Writing to the history costs the browser as much as drawing a result, so typing is written when it pauses.
// Safari also refuses more than 100 writes in ten seconds.
const PAUSE_MS = 250;
const MOST_SET_ASIDE = 20;

export interface Place extends FollowedLink {
  /** Where the pair in the boxes came from. A "lent" one is an example or a row, and can be had again. */
  source: "link" | "typed" | "lent";
  /** The user's pairs that others have replaced, the latest first. */
  setAside: Pair[];
}

interface LinkState extends Place {
  /** How many links have been followed. None at build time, and while the page is hydrated. */
  arrivals: number;
  change: Change;
  /** Puts another pair in the boxes as a step of its own, which Back undoes. */
  openPair: (pair: Pair) => void;
  /** Brings back the pair that was last set aside. */
  takeBack: () => void;
  /** The state by now, for work that ends after the render that began it. */
  latest: () => State;
}

const lengthOf = ({ text, hypothesis }: Pair) => text.length + hypothesis.length;
const swapped = ({ text, hypothesis }: Pair): Pair => ({ text: hypothesis, hypothesis: text });

/** The state, kept in step with the browser's history both ways. */
export function useLink(site: Site): LinkState {
  const [shown, setShown] = useState<Place & { arrivals: number }>(() => ({
    ...readLink("", site),
    source: "link",
    setAside: [],
    arrivals: 0,
  }));
  const now = useRef(shown);
  const typing = useRef<{ last: number; timer?: ReturnType<typeof setTimeout> }>({ last: -PAUSE_MS }).current;

  const show = (next: Partial<typeof shown>) => {
    clearTimeout(typing.timer);
    typing.timer = undefined;
    now.current = { ...now.current, ...next };
    setShown(now.current);
  };
  const flush = () => typing.timer !== undefined && writeEntry(now.current);
  /** The pair in the boxes, unless nothing is lost with it. */
  const ownPairs = () => {
    const { state, source } = now.current;
    return source === "lent" || isBorrowed(state, site) ? [] : [pairOf(state)];
  };
  const without = (pair: Pair, pairs: Pair[]) =>
    pairs.filter((each) => !samePair(each, pair)).slice(0, MOST_SET_ASIDE);

  useLayoutEffect(() => {
    const follow = () => {
      const { arrivals, source, setAside } = now.current;
      const { place, revisited } = readEntry(site);
      const carried = [...(source === "typed" ? ownPairs() : []), ...setAside];
      show({
        ...place,
        setAside: without(place.state, arrivals ? carried : place.setAside),
        // Back and Forward bring their own scroll position.
        arrivals: revisited ? arrivals || 1 : arrivals + 1,
      });
    };
    follow();
    const listeners = Object.entries({ popstate: follow, hashchange: follow, beforeunload: flush });
    for (const [event, listener] of listeners) addEventListener(event, listener);
    return () => {
      for (const [event, listener] of listeners) removeEventListener(event, listener);
    };
  }, []);

  const replacePair = (state: State, asStep: boolean) => {
    if (asStep) writeEntry(now.current);
    const setAside = without(state, [...ownPairs(), ...now.current.setAside]);
    show({ state, setAside, source: "lent", ignored: [] });
    writeEntry(now.current, asStep);
  };

  const change: Change = (change) => {
    const { state: before, source } = now.current;
    const state = { ...before, ...change };
    const edited = !samePair(state, before);
    if (edited && "text" in change && "hypothesis" in change && !samePair(state, swapped(before))) {
      // An embed shares its history with the page around it.
      return replacePair(state, !state.embed && ownPairs().length > 0);
    }
    const keystroke = edited && Math.abs(lengthOf(state) - lengthOf(before)) === 1;
    const midWord = keystroke && performance.now() - typing.last < PAUSE_MS && source === "typed";
    show({ state, source: edited ? "typed" : source, ignored: [] });
    if (keystroke) typing.last = performance.now();
    if (midWord) typing.timer = setTimeout(flush, PAUSE_MS);
    else writeEntry(now.current);
  };

  const takeBack = () => {
    const [pair, ...rest] = now.current.setAside;
    const setAside = [...rest, ...ownPairs()];
    show({ state: { ...now.current.state, ...pair }, setAside, source: "typed" });
    writeEntry(now.current);
  };
  const openPair = (pair: Pair) => {
    const { state } = now.current;
    if (!samePair(pair, state)) replacePair({ ...state, ...pairOf(pair) }, true);
  };
  return { ...shown, change, openPair, takeBack, latest: () => now.current.state };
}
