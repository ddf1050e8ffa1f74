import type { ComponentChildren } from "preact";
import { useId, useRef } from "preact/hooks";
import type { Pair } from "../bridge";
import { useWhy } from "../i18n/messages/why";
import { Button, SideLetter } from "../ui";
import { FORMATS, type Format, savePicture } from "./save";
import { trace } from "./trace";
import "./figure.css";

interface FigureProps {
  /** Its `figure=` in a link, and the name of its files. */
  name: string;
  title: ComponentChildren;
  /** What the page around it says, and a picture or an embed must say itself. */
  about?: ComponentChildren;
  signature?: string;
  alone?: boolean;
  onEmbed?: () => void;
  children: ComponentChildren;
}

/** A copy is laid out off the screen, in the light theme and as wide as a slide, and then traced. */
function pictureOf(sheet: HTMLElement, title: string): string {
  // In a form of its own, the copy's radio buttons leave the page's alone.
  const stage = Object.assign(document.createElement("form"), { className: "picture", inert: true });
  stage.dataset.theme = "light";
  stage.append(sheet.cloneNode(true));
  document.body.append(stage);
  try {
    return trace(stage, title);
  } finally {
    stage.remove();
  }
}

/** Anything that can go on a slide or in a course page. What has the class `screen-only` stays behind. */
export function Figure({ name, title, about, signature, alone, onEmbed, children }: FigureProps) {
  const t = useWhy();
  const id = useId();
  const sheet = useRef<HTMLDivElement>(null);
  const save = (format: Format) => {
    const caption = sheet.current?.firstElementChild?.textContent ?? "";
    if (sheet.current) savePicture(name, pictureOf(sheet.current, caption), format);
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: not a form's fieldset
    <div class="figure" role="group" aria-labelledby={id} data-figure={name}>
      <div class="figure-sheet" ref={sheet}>
        <p class="figure-title" id={id}>
          {title}
        </p>
        {about && <div class={alone ? "stack-tight" : "stack-tight picture-only"}>{about}</div>}
        {children}
        <p class="note picture-only">{signature ?? "Broadly"}</p>
      </div>
      <div class="figure-actions needs-script">
        {FORMATS.map((format) => (
          <Button key={format} kind="quiet" onClick={() => save(format)}>
            {t("save", { format })}
          </Button>
        ))}
        {onEmbed && !alone && (
          <Button kind="quiet" onClick={onEmbed}>
            {t("embed")}
          </Button>
        )}
      </div>
    </div>
  );
}

export function Sentences({ pair, lang }: { pair: Pair; lang: string }) {
  return (
    <div class="figure-sentences">
      <SideLetter of="t" />
      <p lang={lang}>{pair.text}</p>
      <SideLetter of="h" />
      <p lang={lang}>{pair.hypothesis}</p>
    </div>
  );
}
