import { useState } from "react";
import { Refused } from "@/kit/net/link";
import { useView } from "@/kit/server/connection";
import { useInfo } from "@/kit/server/info";
import { explain } from "@/kit/server/refusals";
import { Button } from "@/kit/ui";
import { canPush, startPush, stopPush, usePush } from "./push";
import { slowWords } from "./words";

/** One tap to be told of one's turns. Where that can't work, it isn't offered. */
export function CallMe({ withStop }: { withStop?: boolean }) {
  const words = slowWords().calls;
  const { me } = useView();
  const key = useInfo()?.push_key;
  const isOn = usePush();
  const [busy, setBusy] = useState(false);
  const [outcome, setOutcome] = useState("");

  async function toggle(key: string) {
    if (busy) return;
    setBusy(true);
    setOutcome("");
    try {
      if (isOn) await stopPush();
      else setOutcome((await startPush(key, me)) ? words.on : words.blocked);
    } catch (error) {
      const isTheTaverns = error instanceof Refused && error.code !== "bad_message";
      setOutcome(isTheTaverns ? explain(error) : words.failed);
    }
    setBusy(false);
  }
  return (
    <>
      {key && canPush() && (withStop || !isOn) && (
        <Button icon={isOn ? "muted" : "sound"} aria-busy={busy} onClick={() => void toggle(key)}>
          {isOn ? words.stop : words.ask}
        </Button>
      )}
      <p role="status" className={outcome ? "small-print" : "sr-only"}>
        {outcome}
      </p>
    </>
  );
}
