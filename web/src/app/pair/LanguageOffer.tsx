import { Button, Notice } from "../../ui";

interface LanguageOfferProps {
  /** The code of the language that the text plainly belongs to. */
  offered: string;
  current: string;
  onAccept: () => void;
}

export function LanguageOffer({ offered, current, onAccept }: LanguageOfferProps) {
  const names = new Intl.DisplayNames("en", { type: "language" });
  return (
    <Notice action={<Button onClick={onAccept}>Switch to {names.of(offered)}</Button>}>
      This looks like {names.of(offered)}, but it is being read as {names.of(current)}.
    </Notice>
  );
}
