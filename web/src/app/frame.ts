/** How the page behaves inside another page. */
import { useEffect, useLayoutEffect, useState } from "preact/hooks";

export const isFramed = () => window.parent !== window;

/** True at once for a page of its own; in a frame, from when it is first seen or used. */
export function useWanted(): boolean {
  const [wanted, setWanted] = useState(false);
  useLayoutEffect(() => {
    if (wanted) return;
    const want = () => setWanted(true);
    if (!isFramed()) return want();
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && want(),
    );
    observer.observe(document.body);
    addEventListener("focusin", want);
    return () => {
      observer.disconnect();
      removeEventListener("focusin", want);
    };
  }, [wanted]);
  return wanted;
}

/** Tells the host page this page's height, in the message that Canvas and other LTI platforms act on. */
export function useHeightMessages(): void {
  useEffect(() => {
    if (!isFramed()) return;
    const observer = new ResizeObserver(() => {
      const height = Math.ceil(document.body.getBoundingClientRect().height);
      parent.postMessage({ subject: "lti.frameResize", height }, "*");
    });
    observer.observe(document.body);
    return () => observer.disconnect();
  }, []);
}

/** Unlike `scrollIntoView`, this never moves a host page. */
export function scrollToElement(element: Element | null): void {
  if (element) scrollBy({ top: element.getBoundingClientRect().top - 16 });
}
