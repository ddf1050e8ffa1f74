// The student's screen. It is drawn in place of the first screen: see open.tsx.
import { useEffect, useState } from "preact/hooks";
import { useHeightMessages } from "../app/frame";
import { type Site, SiteContext } from "../app/site";
import { useExercise } from "../i18n/messages/exercise";
import { Notice } from "../ui";
import { type GivenHandout, readHandout } from "./handout";
import { Sitting } from "./Sitting";
import "./exercise.css";

export default function Exercise({ site }: { site: Site }) {
  const t = useExercise();
  const [handout, setHandout] = useState<GivenHandout | "damaged" | "newer">();
  const title = (typeof handout === "object" && handout.title.trim()) || t("exercise");
  useHeightMessages();
  useEffect(() => void readHandout().then(setHandout), []);
  useEffect(() => {
    if (!handout) return;
    document.title = title;
    const theme = new URLSearchParams(location.hash.slice(1)).get("theme");
    Object.assign(document.documentElement.dataset, {
      state: typeof handout === "string" ? "failed" : "ready",
      theme: theme === "light" || theme === "dark" ? theme : "auto",
    });
  }, [handout, title]);

  if (!handout) return null;
  return (
    <SiteContext.Provider value={site}>
      <main class="exercise stack">
        <h1>{title}</h1>
        {typeof handout === "string" ? (
          <Notice kind="error">{t(`link.${handout}`)}</Notice>
        ) : (
          <Sitting handout={handout} />
        )}
      </main>
    </SiteContext.Provider>
  );
}
