import { useEffect, useState } from "preact/hooks";
import type { SiteLanguage } from "../../bridge";
import { useColophon } from "../../i18n/messages/colophon";
import { cacheEvents, offlineStanding, type Standing, saveForOffline } from "../../runtime";
import { Button, CallStatus } from "../../ui";
import { useJob } from "./use-job";

/** Read from the browser's storage each time, since the browser or another tab may have changed it. */
function useStanding(lang: string): Standing | null | undefined {
  const [standing, setStanding] = useState<Standing | null>();
  useEffect(() => {
    let latest = 0;
    const look = () => {
      const turn = ++latest;
      offlineStanding(lang).then((found) => turn === latest && setStanding(found));
    };
    look();
    cacheEvents.addEventListener("change", look);
    document.addEventListener("visibilitychange", look);
    return () => {
      latest++;
      cacheEvents.removeEventListener("change", look);
      document.removeEventListener("visibilitychange", look);
    };
  }, [lang]);
  return standing;
}

export function SaveForOffline({ language: { code, name } }: { language: SiteLanguage }) {
  const t = useColophon();
  const standing = useStanding(code);
  const status = standing === null ? "impossible" : standing?.ready ? "ready" : "offer";
  const job = useJob(`Saving ${name}`, (report) => saveForOffline(code, report));
  return (
    <div class="stack-tight" data-testid="offline" data-ready={`${standing?.ready ?? false}`}>
      <h2 class="eyebrow">{t("offline")}</h2>
      <p role="status">{t(`offline.${status}`, { language: name, size: t.bytes(standing?.total ?? 0) })}</p>
      {standing !== null && !standing?.ready && (
        <Button disabled={!standing?.started} aria-disabled={job.running || undefined} onClick={job.start}>
          {standing?.started && standing.lacking > 0
            ? t("offline.saveMore", { size: t.bytes(standing.lacking) })
            : t("offline.save")}
        </Button>
      )}
      <CallStatus of={job.status} />
    </div>
  );
}
