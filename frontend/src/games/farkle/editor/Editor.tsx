import { useEffect, useRef, useState } from "react";
import { explain } from "@/kit/server/refusals";
import { t } from "@/kit/i18n";
import { getJson } from "@/kit/net/http";
import type { RuleInfo, RuleList } from "@/protocol";
import { Dialog } from "@/kit/ui";
import { RulesForm, type EditorProps } from "./RulesForm";
import { Unsaved } from "./Unsaved";
import "./editor.css";

/** Fetches the list of rules for the form, and asks before closing over unsaved changes. */
export default function Editor(props: EditorProps) {
  const [infos, setInfos] = useState<RuleInfo[]>();
  const [failure, fail] = useState<string>();
  useEffect(() => {
    getJson<RuleList>("api/v1/rules").then(
      ({ rules }) => setInfos(rules),
      (error) => fail(explain(error)),
    );
  }, []);
  const unsaved = useRef(false);
  const [leaving, setLeaving] = useState(false);
  const close = () => (unsaved.current ? setLeaving(true) : props.onClose());
  return (
    <Dialog wide title={t.app.rules.title} onClose={close}>
      {leaving && <Unsaved onStay={() => setLeaving(false)} onDiscard={props.onClose} />}
      {infos ? (
        <RulesForm {...props} infos={infos} onUnsaved={(is) => (unsaved.current = is)} />
      ) : (
        <p role="status">{failure ?? t.game.card.loading}</p>
      )}
    </Dialog>
  );
}
