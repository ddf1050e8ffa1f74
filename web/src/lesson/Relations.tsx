import { useRef } from "preact/hooks";
import type { Relation } from "../bridge";
import { Figure, Sentences } from "../figure/Figure";
import { useLesson } from "../i18n/messages/lesson";
import { useVerdicts } from "../i18n/messages/verdicts";
import { Button, Field } from "../ui";
import { LETTERS } from "../views/why/wording";
import { useEmbedding, useSetting } from "./embedding";

/** H's circle: how far its centre is from T's, and its radius. */
type Circle = { distance: number; size: number };

const [WIDTH, HEIGHT, STEP] = [330, 180, 10];
const T = { x: 100, y: HEIGHT / 2, size: 50 };
const LIMITS = { distance: [0, 140], size: [20, 80] } as const;

const PRESETS: Record<Relation, Circle> = {
  h_more_general: { distance: 20, size: 80 },
  t_more_general: { distance: 10, size: 30 },
  equivalent: { distance: 0, size: 50 },
  neither: { distance: 60, size: 50 },
  contradiction: { distance: 130, size: 50 },
};

const SITUATIONS = Array.from({ length: (WIDTH / STEP) * (HEIGHT / STEP) }, (_, index) => ({
  x: ((index % (WIDTH / STEP)) + 0.5) * STEP,
  y: (Math.floor(index / (WIDTH / STEP)) + 0.5) * STEP,
}));

const snapped = (key: keyof Circle, value: number) =>
  Math.min(LIMITS[key][1], Math.max(LIMITS[key][0], Math.round(value / STEP) * STEP || 0));

/** The situations, by which sentences are true in them. */
function heapsOf({ distance, size }: Circle) {
  const heap = (inT: boolean, inH: boolean) =>
    SITUATIONS.filter(
      ({ x, y }) =>
        Math.hypot(x - T.x, y - T.y) < T.size === inT &&
        Math.hypot(x - T.x - distance, y - T.y) < size === inH,
    );
  return { both: heap(true, true), t: heap(true, false), h: heap(false, true), none: heap(false, false) };
}

function relationOf({ both, t, h }: ReturnType<typeof heapsOf>): Relation {
  if (!both.length) return "contradiction";
  if (!t.length) return h.length ? "h_more_general" : "equivalent";
  return h.length ? "neither" : "t_more_general";
}

/** The five relations as two sets of situations, one of which the reader moves. */
export function Relations() {
  const [t, verdicts] = [useLesson(), useVerdicts()];
  const [wanted, change] = useSetting<Circle>("lesson.relations", PRESETS.h_more_general);
  const circle = { distance: snapped("distance", wanted.distance), size: snapped("size", wanted.size) };
  const { figure, code } = useEmbedding("relations", circle);
  const grip = useRef<number | null>(null);
  const heaps = heapsOf(circle);
  const relation = relationOf(heaps);

  const pointed = ({ clientX, currentTarget }: PointerEvent) => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    return ((clientX - left) / width) * WIDTH;
  };
  const slider = (key: keyof Circle) => (
    <Field label={t(`sets.${key}`)}>
      <input
        type="range"
        min={LIMITS[key][0]}
        max={LIMITS[key][1]}
        step={STEP}
        value={circle[key]}
        onInput={({ currentTarget }) => change({ [key]: currentTarget.valueAsNumber })}
      />
    </Field>
  );
  const label = (side: "T" | "H", x: number, y: number) => (
    <span class="lesson-set-name" style={{ left: `${(100 * x) / WIDTH}%`, top: `${(100 * y) / HEIGHT}%` }}>
      {LETTERS[side]}
    </span>
  );
  const lean = Math.SQRT1_2;
  return (
    <div class="card stack" data-testid="relations" data-relation={relation}>
      <Figure {...figure} title={t("sets.title")}>
        <div class="lesson-choices screen-only needs-script">
          {(Object.keys(PRESETS) as Relation[]).map((each) => (
            <Button key={each} aria-pressed={each === relation} onClick={() => change(PRESETS[each])}>
              {verdicts(each)}
            </Button>
          ))}
        </div>
        <div
          class="lesson-sets"
          aria-hidden="true"
          onPointerDown={(event) => {
            grip.current = pointed(event) - circle.distance;
            event.currentTarget.setPointerCapture(event.pointerId);
          }}
          onPointerMove={(event) =>
            grip.current !== null && change({ distance: snapped("distance", pointed(event) - grip.current) })
          }
          onLostPointerCapture={() => {
            grip.current = null;
          }}
        >
          <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
            <circle class="side-h" cx={T.x + circle.distance} cy={T.y} r={circle.size} />
            <circle class="side-t" cx={T.x} cy={T.y} r={T.size} />
            {Object.entries(heaps).map(([name, dots]) => (
              <path key={name} class={`side-${name}`} d={dots.map(({ x, y }) => `M${x} ${y}h.01`).join("")} />
            ))}
          </svg>
          {label("T", T.x - T.size * lean, T.y - T.size * lean)}
          {label("H", T.x + circle.distance + circle.size * lean, T.y - circle.size * lean)}
        </div>
        <div class="lesson-controls screen-only needs-script">
          {slider("distance")}
          {slider("size")}
        </div>
        <div class="stack-tight" role="status">
          <p>{t.rich(`sets.${relation}`, { ...LETTERS, b: (text) => <strong>{text}</strong> })}</p>
          <Sentences
            pair={{ text: t("sets.text"), hypothesis: t(`sets.example.${relation}`) }}
            lang={t.lang}
          />
        </div>
        <p class="note">
          {t("sets.counts", { both: heaps.both.length, t: heaps.t.length, h: heaps.h.length })}
        </p>
      </Figure>
      {code}
    </div>
  );
}
