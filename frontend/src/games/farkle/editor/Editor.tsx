import { useRef, useState } from "react";
import { explain } from "@/kit/server/refusals";
import { t } from "@/kit/i18n";
import type { RuleList } from "@/protocol";
import { Button, Dialog } from "@/kit/ui";
import { useRead } from "@/kit/net/useRead";
import { RulesForm, type EditorProps } from "./RulesForm";
import { editorWords } from "./words";
import "./editor.css";

/** Fetches the list of rules for the form, and asks before closing over unsaved changes. */
export default function Editor(props: EditorProps) {
  const { answer, failure } = useRead<RuleList>("api/v1/rules", { once: true });
  const unsaved = useRef(false);
  const [leaving, setLeaving] = useState(false);
  const close = () => (unsaved.current ? setLeaving(true) : props.onClose());
  return (
    <Dialog wide title={t.app.rules.title} onClose={close}>
      {leaving && <Unsaved onStay={() => setLeaving(false)} onDiscard={props.onClose} />}
      {answer ? (
        <RulesForm {...props} infos={answer.rules} onUnsaved={(is) => (unsaved.current = is)} />
      ) : (
        <p role="status">{failure ? explain(failure) : t.game.card.loading}</p>
      )}
    </Dialog>
  );
}

/** Asked when the editor is closed over changes, which a stray tap beside it is enough to do. */
function Unsaved({ onStay, onDiscard }: { onStay(): void; onDiscard(): void }) {
  const words = editorWords().unsaved;
  return (
    <Dialog title={words.title} onClose={onStay}>
      <div className="button-row">
        <Button onClick={onDiscard}>{words.discard}</Button>
        <Button variant="brass" onClick={onStay}>
          {words.stay}
        </Button>
      </div>
    </Dialog>
  );
}
