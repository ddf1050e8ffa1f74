import type { ComponentType } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect, useRef, useState } from "preact/hooks";
import { InEnglish } from "../i18n";
import { useCommon } from "../i18n/messages/common";
import { useScreen } from "../i18n/messages/screen";
import { useViews } from "../i18n/messages/views";
import { type Failure, isFramed, loadView, retry, type ViewInfo, views } from "../runtime";
import { Button, CallStatus, Notice } from "../ui";
import { scrollToElement } from "./frame";
import type { ViewProps } from "./view";

const GROUPS: ViewInfo["group"][] = ["understand", "teach", "research"];

export function useViewText() {
  const t = useViews();
  return (name: string, part: "title" | "summary") => {
    const key = `${name}.${part}`;
    return t.has(key) ? t(key) : name;
  };
}

interface ViewsProps {
  open: string | null;
  onOpen: (name: string | null) => void;
  /** Changes when a link is followed. */
  arrivals: number;
  /** Whether a guess is still to be made, which an open view would spoil. */
  awaitsGuess: boolean;
  /** Null until Python may be started. */
  viewProps: ViewProps | null;
}

/** The rest of the product, folded under the first screen. One view is open at a time. */
export function Views({ open, onOpen, arrivals, awaitsGuess, viewProps }: ViewsProps) {
  const t = useViews();
  const screen = useScreen();
  const textOf = useViewText();
  const current = useRef<HTMLElement | null>(null);
  const chosen = useRef(false);
  const reveal = () => (chosen.current || !(isFramed() || awaitsGuess)) && scrollToElement(current.current);
  useLayoutEffect(() => void reveal(), [open, arrivals]);

  const fold = ({ name, translated }: ViewInfo) => (
    <section key={name} class={name === open ? "open" : undefined} ref={name === open ? current : undefined}>
      <h2>
        <button
          type="button"
          aria-expanded={name === open}
          onClick={() => {
            chosen.current = true;
            onOpen(name === open ? null : name);
          }}
        >
          <span class="view-title">{textOf(name, "title")}</span>{" "}
          <span class="note">
            {textOf(name, "summary")}{" "}
            {!translated && t.lang !== "en" && <span class="tag">{t("inEnglish")}</span>}
          </span>
        </button>
      </h2>
      {name === open && (
        <div class="view" data-testid="view" data-view={name}>
          {awaitsGuess ? (
            <Notice>{screen("guess.first")}</Notice>
          ) : (
            viewProps && <View name={name} viewProps={viewProps} />
          )}
        </div>
      )}
    </section>
  );
  return GROUPS.map((group) => (
    <div key={group} class="views needs-script">
      <p class="eyebrow">{t(group)}</p>
      {views.filter((view) => view.group === group).map(fold)}
    </div>
  ));
}

export function View({ name, viewProps }: { name: string; viewProps: ViewProps }) {
  const t = useViews();
  const common = useCommon();
  const [loaded, setLoaded] = useState<{ Component?: ComponentType<ViewProps>; failure?: Failure }>({});
  const [error, reset] = useErrorBoundary(reportError);
  const load = () => {
    setLoaded({});
    loadView<ComponentType<ViewProps>>(name).then(
      (Component) => setLoaded({ Component }),
      (failure) => setLoaded({ failure }),
    );
  };
  useEffect(load, []);

  const { Component, failure } = loaded;
  if (error) {
    return (
      <Notice kind="error" action={<Button onClick={reset}>{common("tryAgain")}</Button>}>
        {t("broken", { cause: String(error) })}
      </Notice>
    );
  }
  if (Component) {
    const drawn = <Component {...viewProps} />;
    return views.find((view) => view.name === name)?.translated ? drawn : <InEnglish>{drawn}</InEnglish>;
  }
  const progress = { phase: "start", label: t("loading"), done: 0, total: 0 } as const;
  return <CallStatus of={{ progress, failure, retry: () => failure && retry(failure, load) }} />;
}
