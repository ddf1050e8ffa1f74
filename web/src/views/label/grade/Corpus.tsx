import type { ComponentChildren } from "preact";
import { type LabellerStanding, MERGE_RULES, type MergedCorpus, type MergeRules } from "../../../bridge";
import { READING } from "../../../pair-files";
import { type ArgsOf, type CallOptions, useCall } from "../../../runtime";
import {
  Button,
  CallStatus,
  type Column,
  DataTable,
  formatDecimal,
  formatPercent,
  Notice,
  plural,
  Select,
  saveAs,
  useKept,
} from "../../../ui";

const COLUMNS: Column<LabellerStanding>[] = [
  { title: "Labeller", cell: ({ labeller }) => labeller, sortBy: ({ labeller }) => labeller },
  { title: "Labelled", numeric: true, cell: ({ labelled }) => labelled },
  {
    title: "Gold right",
    numeric: true,
    cell: ({ gold_right, gold_labelled }) => (gold_labelled ? `${gold_right} of ${gold_labelled}` : "–"),
  },
  { title: "Votes", cell: ({ trusted }) => (trusted ? "Counted" : "Set aside") },
];

const SHARES = [0, 0.5, 0.6, 0.7, 0.8, 0.9, 1].map((share) => ({
  value: `${share}`,
  label: formatPercent(share),
}));
const VOTES = ["1", "2", "3", "4", "5"].map((value) => ({ value, label: value }));

export function CorpusOfFiles({ files }: { files: File[] }) {
  const [named, setNamed] = useKept<string | null>("grade.gold", null);
  const gold = files.find(({ name }) => (named === null ? /^gold\b/i.test(name) : name === named));
  const options = [{ value: "", label: "None" }, ...files.map(({ name }) => ({ value: name, label: name }))];
  return (
    <Corpus
      merger="grade.corpus_of_files"
      args={(rules) => ({ files: files.filter((file) => file !== gold), gold: gold ?? null, rules })}
      needs={READING}
    >
      <Select label="File of gold pairs" value={gold?.name ?? ""} options={options} onChange={setNamed} />
    </Corpus>
  );
}

type Merger = "grade.corpus_of_files" | "grade.corpus_of_hand_ins";

interface CorpusProps<Name extends Merger> {
  /** The function of the bridge that merges, and its arguments. */
  merger: Name;
  args: (rules: MergeRules) => ArgsOf<Name>;
  needs: CallOptions;
  children?: ComponentChildren;
}

export function Corpus<Name extends Merger>({ merger, args, needs, children }: CorpusProps<Name>) {
  const [rules, setRules] = useKept<MergeRules>("grade.rules", MERGE_RULES);
  const merging = useCall(merger, args(rules), needs);
  const rule = (name: keyof typeof rules) => ({
    value: `${rules[name]}`,
    onChange: (value: string) => setRules({ ...rules, [name]: Number(value) }),
  });
  return (
    <div class="stack" data-testid="corpus">
      <h3>The labels, merged into a corpus</h3>
      <div class="row">
        {children}
        <Select label="Gold pairs to get right" options={SHARES} {...rule("min_gold_accuracy")} />
        <Select label="Votes that a pair needs" options={VOTES} {...rule("min_votes")} />
      </div>
      <CallStatus of={merging} />
      {merging.value && !merging.pending && <Report {...merging.value} />}
    </div>
  );
}

function Report({
  people,
  agreement: { pairs, observed, kappa },
  labels,
  unmatched_gold,
  csv,
}: MergedCorpus) {
  const tally = Object.entries(labels).map(([label, count]) => `${count} ${label}`);
  return (
    <>
      <DataTable caption="Labellers" hideCaption columns={COLUMNS} rows={people} />
      {unmatched_gold.length > 0 && (
        <Notice>
          These gold pairs are in nobody’s file, and checked nobody: {unmatched_gold.join(", ")}.
        </Notice>
      )}
      <p>
        {tally.join(", ")}.{" "}
        {observed === null
          ? "Agreement is unknown, since no pair other than the gold ones has two votes."
          : `Agreement on ${plural(pairs, "pair")}: ${formatDecimal(observed)}; Fleiss’ kappa ${kappa === null ? "undefined" : formatDecimal(kappa)}.`}
      </p>
      <Button onClick={() => saveAs("corpus.csv", csv, "text/csv")}>Download the corpus (CSV)</Button>
    </>
  );
}
