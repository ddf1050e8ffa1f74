import { useLayoutEffect, useState } from "preact/hooks";
import type { ViewProps } from "../../app";
import type { RankedWord, WordOrder } from "../../bridge";
import { Figure } from "../../figure/Figure";
import { useWords } from "../../i18n/messages/words";
import { Bar, type Column, DataTable, Notice } from "../../ui";
import { useMeasures } from "../why/wording";
import { Graph, type Shown } from "./Graph";

/** A longer list's graph takes the whole width, and the table goes under it. */
const BESIDE_THE_TABLE = 14;

interface ResultProps {
  view: ViewProps;
  order: WordOrder;
  /** The list as it was typed. */
  words: string;
  threshold: number | null;
  /** The graph and nothing else. */
  alone: boolean;
}

export function Result({ view, order, words: typed, threshold, alone }: ResultProps) {
  const t = useWords();
  const { title } = useMeasures();
  const { keys, textLang: lang } = view;
  const { method, words, unlinked, unknown } = order;
  const [shown, setShown] = useState<Shown>({ word: null, all: false });
  useLayoutEffect(() => setShown({ word: keys.word ?? null, all: keys.all === "1" }), [keys.word, keys.all]);

  const list = (key: "unlinked" | "unknown", listed: string[]) =>
    listed.length > 0 && (
      <p class="note">{t.rich(key, { words: <span lang={lang}>{listed.join(", ")}</span> })}</p>
    );
  const leftOut = [words.length > 0 && list("unlinked", unlinked), list("unknown", unknown)];
  if (!words.length) {
    return (
      <div class="stack-tight" role="status">
        <Notice>
          {t("none", { method: t(`title.${method}`) })} {threshold !== null && t("lower")}
        </Notice>
        {leftOut}
      </div>
    );
  }

  const measure = view.measures.find(({ name }) => name === view.settings.measure);
  const setting =
    threshold !== null
      ? t("threshold", { value: t.decimal(threshold) })
      : method === "textrank" && measure && title(measure);
  const embed = () =>
    view.shareEmbed({
      figure: "graph",
      words: typed,
      method,
      threshold: threshold?.toString() ?? null,
      word: shown.word,
      all: shown.all ? "1" : null,
    });
  const graph = (
    <Figure
      name="graph"
      title={[t(`title.${method}`), setting].filter(Boolean).join(" · ")}
      about={leftOut.some(Boolean) && leftOut}
      signature={`Broadly · ${view.tableName}`}
      alone={alone}
      onEmbed={view.embedded ? undefined : embed}
    >
      <Graph {...{ order, lang, shown }} onChange={setShown} />
    </Figure>
  );
  if (alone) return graph;

  const columns: Column<RankedWord>[] = [
    { title: t("rank"), cell: ({ rank }) => rank },
    { title: t("word"), cell: ({ word }) => <span lang={lang}>{word}</span> },
    {
      title: method === "textrank" ? "TextRank" : t(method === "chi-square" ? "pointing" : "below"),
      cell: ({ generality }) => (
        <span class="word-score">
          {Number.isInteger(generality) ? generality : t.decimal(generality)}{" "}
          <Bar value={generality} max={words[0]?.generality} />
        </span>
      ),
    },
    { title: t("documents"), cell: ({ frequency }) => t.count(frequency), numeric: true },
  ];
  const first = words.filter(({ rank }) => rank === 1).map(({ word }) => word);
  return (
    <>
      <div class="stack-tight" role="status">
        <p class="lead">
          {t.rich("mostGeneral", { words: <strong lang={lang}>{first.join(", ")}</strong> })}
        </p>
        {leftOut}
      </div>
      <div class={words.length > BESIDE_THE_TABLE ? "stack" : "word-order"}>
        {graph}
        <DataTable caption={t("table")} columns={columns} rows={words} />
      </div>
    </>
  );
}
