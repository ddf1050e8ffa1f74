/** How the page behaves inside another page. */
import { useEffect } from "preact/hooks";
import { isFramed } from "../runtime";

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
