import type { ComponentChildren } from "preact";
import { useLesson } from "../i18n/messages/lesson";
import { LETTERS } from "../views/why/wording";

type LessonText = ReturnType<typeof useLesson>;

const TAGS = {
  dfn: (text: ComponentChildren) => <dfn>{text}</dfn>,
  b: (text: ComponentChildren) => <strong>{text}</strong>,
  en: (text: ComponentChildren) => <span lang="en">{text}</span>,
};

/** A paragraph of the lesson, with its letters, defined terms and English words marked. */
export function useProse() {
  const t = useLesson();
  return (key: Parameters<LessonText>[0], slots?: Parameters<LessonText["rich"]>[1]) => (
    <p>{t.rich(key, { ...LETTERS, ...TAGS, ...slots })}</p>
  );
}
