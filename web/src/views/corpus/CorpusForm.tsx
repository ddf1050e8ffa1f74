import type { ViewProps } from "../../app";
import { MAX_CORPUS_BYTES, OWN_LANGUAGE } from "../../bridge";
import { Button, Field, FileDrop, formatBytes, Notice, plural, Select, useKept } from "../../ui";
import type { CorpusOptions } from "./use-build";

/** A longer text would freeze the page while the box laid it out, so it is held as a file. */
const LONGEST_IN_BOX = 100_000;
const NO_LANGUAGE = "none";

interface CorpusFormProps extends Pick<ViewProps, "languages"> {
  primary: boolean;
  onBuild: (files: File[], reading: CorpusOptions) => void;
}

const asFile = (text: string) => new File([text], "corpus.txt");

export function CorpusForm({ languages, primary, onBuild }: CorpusFormProps) {
  const [text, setText] = useKept("corpus.text", "");
  const [files, setFiles] = useKept<File[]>("corpus.files", []);
  const [lang, setLang] = useKept("corpus.lang", "");
  const [field, setField] = useKept("corpus.field", "");
  // A site that was published with a table lists that table, too, among its languages.
  const shipped = languages.filter(({ code }) => code !== OWN_LANGUAGE);
  const build = (corpus: File[]) => onBuild(corpus, { lang: lang || null, field: field.trim() || null });
  const take = (corpus: File[]) => {
    setFiles(corpus);
    build(corpus);
  };

  return (
    <div class="stack">
      <div class="columns corpus-sources">
        {files.length ? (
          <Notice action={<Button onClick={() => setFiles([])}>Remove</Button>}>
            {files.length === 1 ? files[0]?.name : plural(files.length, "file")},{" "}
            {formatBytes(files.reduce((sum, file) => sum + file.size, 0))}
          </Notice>
        ) : (
          <Field label="Paste a corpus, one document a line">
            <textarea
              rows={5}
              value={text}
              spellcheck={false}
              placeholder={"A tulip is a flower.\nA rose is a flower with thorns.\nBees visit every flower."}
              onInput={(event) => setText(event.currentTarget.value)}
              onPaste={(event) => {
                const pasted = event.clipboardData?.getData("text/plain") ?? "";
                if (pasted.length <= LONGEST_IN_BOX) return;
                event.preventDefault();
                const { selectionStart, selectionEnd } = event.currentTarget;
                take([asFile(text.slice(0, selectionStart) + pasted + text.slice(selectionEnd))]);
              }}
            />
          </Field>
        )}
        <FileDrop
          label="Choose a corpus"
          hint={`Plain text or JSON Lines, compressed or not, up to ${formatBytes(MAX_CORPUS_BYTES)}`}
          multiple
          onFiles={take}
        />
      </div>
      <div class="row">
        <Select
          label="Language of the corpus"
          value={lang}
          options={[
            { value: "", label: "Recognise it" },
            ...shipped.map(({ code, name }) => ({ value: code, label: name, lang: code })),
            { value: NO_LANGUAGE, label: "Another language" },
          ]}
          onChange={setLang}
        />
        <Field label="Field with the text, in JSON Lines">
          <input
            type="text"
            placeholder="text"
            autocapitalize="none"
            spellcheck={false}
            value={field}
            onInput={(event) => setField(event.currentTarget.value)}
          />
        </Field>
        <Button
          disabled={!files.length && !text.trim()}
          kind={primary ? "primary" : "plain"}
          onClick={() => build(files.length ? files : [asFile(text)])}
        >
          Build the table
        </Button>
      </div>
    </div>
  );
}
