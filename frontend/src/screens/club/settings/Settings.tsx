import { useState } from "react";
import { RulesNote } from "@/features/houseRules/RulesNote";
import { useRules } from "@/features/houseRules/useRules";
import { t } from "@/kit/i18n";
import { listOf } from "@/kit/i18n/format";
import { gameName } from "@/features/houseRules/houseRules";
import { RuleChanges } from "@/features/houseRules/RuleChanges";
import { RulesEditor } from "@/games/farkle";
import { Button, Name } from "@/kit/ui";
import { useClub } from "../club";
import { OfferTv } from "../tv/OfferTv";
import { clubWords } from "@/features/clubs/words";
import { ClubPowers } from "./ClubPowers";
import { ShareLink } from "@/features/clubs/ShareLink";

/** The club's rules, its link, its television and its keepers. */
export function Settings() {
  const { link, view, you, act } = useClub();
  const [editing, setEditing] = useState(false);
  const book = useRules(view.rules.preset);
  const words = clubWords();
  const keepers = view.members.filter(({ keeper }) => keeper).map(({ name }) => name);
  return (
    <>
      <h2 className="ruled-heading">{t.app.rules.title}</h2>
      <p>
        <strong>
          <Name>{gameName(view.rules)}</Name>
        </strong>
      </p>
      <RuleChanges changes={view.rules.rules} book={book} />
      <RulesNote game={view.rules} />
      {you?.keeper && (
        <Button icon="scroll" onClick={() => setEditing(true)}>
          {words.settings.changeRules}
        </Button>
      )}
      {editing && (
        <RulesEditor
          game={view.rules}
          onSave={(game) => act({ type: "configure_club", ...game })}
          onClose={() => setEditing(false)}
        />
      )}

      <h2 className="ruled-heading">{words.share.link}</h2>
      <ShareLink link={link} />
      <OfferTv />

      <h2 className="ruled-heading">{words.settings.keepers}</h2>
      <p>{words.settings.keptBy(listOf(keepers))}</p>
      {you?.keeper && keepers.length === 1 && (
        <p className="small-print">{words.settings.onlyKeeper}</p>
      )}
      {you?.keeper && <ClubPowers />}
    </>
  );
}
