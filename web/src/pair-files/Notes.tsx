import { NOTES_ON_LABELS, type Note, type NoteKind } from "../bridge";
import { Notice } from "../ui";

/** What to do about a note, by its kind. */
const REMEDIES: Partial<Record<NoteKind, string>> = {
  sheet: "Choose another below.",
  header: "If it is a pair, untick “The first row names the columns”.",
  columns: "Choose others below.",
  "label-column": "Choose the column below.",
  "labels-guessed": "Give a label another meaning below.",
};

export const hasRemedy = ({ kind }: Note) => kind in REMEDIES;

export const isAboutLabels = ({ kind }: Note) => NOTES_ON_LABELS.some((each) => each === kind);

/** What the reader passed over, guessed or did not understand. */
export function Notes({ notes, withRemedies }: { notes: Note[]; withRemedies?: boolean }) {
  if (notes.length === 0) return null;
  return (
    <Notice>
      <div class="stack-tight pairs-notes" data-testid="file-notes">
        {notes.map(({ kind, message }) => (
          <p key={message}>
            {message} {withRemedies && REMEDIES[kind]}
          </p>
        ))}
      </div>
    </Notice>
  );
}
