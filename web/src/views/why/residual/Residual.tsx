import type { ViewProps } from "../../../app";
import { Figure, Sentences } from "../../../figure/Figure";
import { useWhy } from "../../../i18n/messages/why";
import { Button, CallStatus, Notice } from "../../../ui";
import { Bits } from "./Bits";
import { Evidence } from "./Evidence";

/** The residual's part of See why: its figure, and unless that is embedded alone, its evidence. */
export function Residual({ view, alone }: { view: ViewProps; alone?: boolean }) {
  const t = useWhy();
  const { answering, refusal, call } = view.scoring;
  const lang = view.textLang;
  if (!answering || refusal) return <Notice>{t("residual.absent")}</Notice>;
  const { offer, current, earlier } = answering;
  if (offer)
    return <Button onClick={offer.accept}>{t("residual.load", { size: t.bytes(offer.bytes) })}</Button>;
  const answered = current ?? earlier;
  if (!answered) return <CallStatus of={call.pending || call.failure ? call : answering.call} />;

  const { answer } = answered;
  const figure = (
    <Figure
      name="residual"
      title={t("bits.title")}
      about={<Sentences pair={answered} lang={lang} />}
      alone={alone}
      onEmbed={view.embedded ? undefined : () => view.shareEmbed({ figure: "residual" })}
    >
      <Bits {...{ answered, lang }} />
      {answer.basis !== "model" && <p class="note">{t("residual.counted")}</p>}
    </Figure>
  );
  if (alone) return figure;
  return (
    <>
      <p>{t("residual.how")}</p>
      <div class="columns" aria-busy={!current}>
        {figure}
        <Evidence {...{ answered, lang }} />
      </div>
    </>
  );
}
