import { useEffect, useState } from "react";
import { Dialog, isolate } from "@/kit/ui";
import { notify } from "@/kit/ui/notify";
import { KnockList } from "./KnockList";
import { useKnocks } from "./useKnocks";
import { innkeeperWords } from "./words";

export default function KnockAlert() {
  const { knocks = [], refresh } = useKnocks();
  const [open, setOpen] = useState(false);
  const { id, name } = knocks.at(-1) ?? {};
  if (open && !id) setOpen(false);

  useEffect(() => {
    if (!name || open) return;
    const words = innkeeperWords().knocks;
    const action = { label: words.look, run: () => setOpen(true) };
    return notify({ kind: "offer", text: words.asks(isolate(name)), action });
  }, [id, name, open]);

  return (
    <Dialog open={open} title={innkeeperWords().knocks.title} onClose={() => setOpen(false)}>
      <KnockList knocks={knocks} refresh={refresh} />
    </Dialog>
  );
}
