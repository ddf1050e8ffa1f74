import { useEffect, useState } from "preact/hooks";
import { Button } from "./controls";

const DOWNLOAD_START_MS = 60_000;
const CONFIRMATION_MS = 2_000;

/** Hands `content` to the browser as a download. */
export function saveAs(name: string, content: BlobPart, type = "application/octet-stream"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_START_MS);
}

/** Copies `text`, and says so. Show the text as well: a frame or a plain-HTTP host may have no clipboard. */
export function CopyButton({ label, text, kind }: { label: string; text: string; kind?: "primary" }) {
  const [outcome, setOutcome] = useState<string | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setOutcome(null), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [outcome]);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("Copied");
    } catch {
      setOutcome("Select the text to copy it");
    }
  };
  return (
    <Button kind={kind} onClick={copy} aria-live="polite">
      {outcome ?? label}
    </Button>
  );
}
