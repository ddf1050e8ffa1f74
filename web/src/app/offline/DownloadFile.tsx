import type { SiteLanguage } from "../../bridge";
import { useColophon } from "../../i18n/messages/colophon";
import { assembleSingleFile, type SingleFile } from "../../runtime";
import { Button, CallStatus, saveAs } from "../../ui";
import { type SingleFiles, useSite } from "../site";
import { useJob } from "./use-job";

export function DownloadFile({ language, files }: { language: SiteLanguage; files: SingleFiles }) {
  const t = useColophon();
  const hosted = language.code === useSite().defaults.lang;
  return (
    <div class="stack-tight">
      <h2 class="eyebrow">{t("file")}</h2>
      <p>{t("file.about", { language: language.name })}</p>
      <Download action="file.whole" file={files.whole} hosted={hosted} />
      <Download action="file.aiss" file={files.aiss} hosted={false} />
    </div>
  );
}

interface DownloadProps {
  action: "file.whole" | "file.aiss";
  file: SingleFile;
  hosted: boolean;
}

function Download({ action, file, hosted }: DownloadProps) {
  const t = useColophon();
  const job = useJob(`Making ${file.name}`, async (report) =>
    saveAs(file.name, await assembleSingleFile(file, report), "text/html"),
  );
  const label = t(action, { size: t.bytes(file.bytes) });
  return hosted ? (
    <a class="button" href={file.name} download>
      {label}
    </a>
  ) : (
    <>
      <Button aria-disabled={job.running || undefined} onClick={job.start}>
        {label}
      </Button>
      <CallStatus of={job.status} />
    </>
  );
}
