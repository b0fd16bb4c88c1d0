import { useState } from "react";
import { useNewKey } from "@/features/comingBack/key/useNewKey";
import { comingBackWords } from "@/features/comingBack/words";
import { ConfirmDialog } from "@/kit/server/ConfirmDialog";
import { FailureNote, useAttempt } from "@/kit/server/useAttempt";
import { Button, Parchment } from "@/kit/ui";
import type { Me } from "@/protocol";

export function YourKey({ me }: { me: Me }) {
  const words = comingBackWords().key;
  const { make, dialog } = useNewKey();
  const { attempt, failure } = useAttempt();
  const [replacing, setReplacing] = useState(false);
  return (
    <Parchment title={words.title} className="stack">
      <p className="small-print">{me.has_key ? words.have : words.why}</p>
      <Button icon="key" onClick={() => (me.has_key ? setReplacing(true) : attempt(make))}>
        {me.has_key ? words.replace : words.get}
      </Button>
      <FailureNote failure={failure} />
      {replacing && (
        <ConfirmDialog
          final
          title={words.replace}
          action={words.replace}
          onAct={make}
          onClose={() => setReplacing(false)}
        >
          <p>{words.replaceWhy}</p>
        </ConfirmDialog>
      )}
      {dialog}
    </Parchment>
  );
}
