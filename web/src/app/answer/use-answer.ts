import { useLayoutEffect, useState } from "preact/hooks";
import type { Answered, Pair } from "../../bridge";
import { bytesToFetch, type CallState, type Need, savesData, useCall } from "../../runtime";
import { samePair } from "../comparison";
import type { Site } from "../site";
import type { TableInUse } from "../table";

/** A download that waits for the user's click. */
export interface Offer {
  bytes: number;
  accept: () => void;
}

export interface Answering {
  /** The answer for the sentences in the boxes. */
  current: Answered | undefined;
  /** That of an earlier pair, for the moment that the next one takes. */
  earlier: Answered | undefined;
  call: CallState<unknown>;
  pending: boolean;
  offer: Offer | undefined;
}

/** Under Save-Data, a need that would use the network is offered first. */
function usePermission(need: Need | null): { granted: boolean; offer?: Offer } {
  const [accepted, setAccepted] = useState(false);
  const [cost, setCost] = useState<{ need: Need; bytes: number }>();
  const asks = need !== null && !accepted && savesData();
  useLayoutEffect(() => {
    let wanted = true;
    if (asks) bytesToFetch(need).then((bytes) => wanted && setCost({ need, bytes }));
    return () => {
      wanted = false;
    };
  }, [need, asks]);
  if (!asks) return { granted: true };
  if (cost?.need !== need) return { granted: false };
  const { bytes } = cost;
  return bytes ? { granted: false, offer: { bytes, accept: () => setAccepted(true) } } : { granted: true };
}

/** Answers the pair as it changes: by the model, or else from the counts. Nothing is loaded until `wanted`. */
export function useAnswer(site: Site, pair: Pair, table: TableInUse, wanted: boolean): Answering {
  const lang = table.language;
  const need: Need | null = wanted && table.modelled ? `answer:${lang}` : null;
  const { granted, offer } = usePermission(need);
  const byModel = useCall("answer.by_model", need && lang && granted ? { ...pair, lang } : null, {
    needs: need ? [need] : [],
    model: true,
  });
  const tooLong = need !== null && granted && !byModel.pending && byModel.value === null;
  const counting = wanted && (tooLong || !table.modelled);
  const byCounts = useCall("answer.by_counts", counting ? { ...pair, lang, table: table.file } : null, {
    needs: table.needs,
  });

  const call = counting ? byCounts : byModel;
  const built = lang === site.defaults.lang ? site.answered.find((each) => samePair(each, pair)) : undefined;
  const current = (wanted && granted && !call.pending && call.value) || built;
  const last = table.modelled ? (byModel.value ?? byCounts.value) : byCounts.value;
  return {
    current,
    earlier: !current && call.pending && !call.progress ? last : undefined,
    call,
    pending: call.pending || !(granted || offer),
    offer,
  };
}
