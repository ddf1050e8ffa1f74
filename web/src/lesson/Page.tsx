import { useEffect, useState } from "preact/hooks";
import type { LessonSite } from "../bridge";
import { Interface, isUi } from "../i18n";
import { Embedded } from "./Embedded";
import { Lesson } from "./Lesson";

export const readLink = () => new URLSearchParams(location.hash.slice(1));

export const isEmbed = (link: URLSearchParams) => !/^(0|false|no)$/i.test(link.get("embed") ?? "0");

/** The lesson, or the one figure that its link names. There is no link at build time. */
export function Page({ site, first }: { site: LessonSite; first: URLSearchParams }) {
  const [link, setLink] = useState(first);
  useEffect(() => addEventListener("hashchange", () => setLink(readLink())), []);
  useEffect(() => {
    document.documentElement.dataset.theme = link.get("theme") ?? "auto";
  }, [link]);
  const ui = link.get("ui") ?? "";
  return (
    <Interface ui={isUi(ui) ? ui : null}>
      {isEmbed(link) ? <Embedded {...{ site, link }} /> : <Lesson site={site} />}
    </Interface>
  );
}
