import { useState, type FormEvent } from "react";
import { PageLink } from "@/kit/navigation/PageLink";
import { navigate } from "@/kit/navigation/router";
import { session, showRefusal } from "@/kit/server/connection";
import { FailureNote, useAttempt } from "@/kit/server/useAttempt";
import { rememberPassphrase } from "@/features/entering/enter";
import { usePassphrase } from "@/features/entering/Passphrase";
import { t } from "@/kit/i18n";
import { deviceTimeZone, listOf } from "@/kit/i18n/format";
import { gameName } from "@/features/houseRules/houseRules";
import { savedRules } from "@/features/houseRules/savedRules";
import { player } from "@/kit/net/identity";
import type { ClubAnswer } from "@/protocol";
import { Button, Dialog, Field, NAME_LENGTH, Tick, useTapGuard } from "@/kit/ui";
import { ChooseFile } from "./ChooseFile";
import { savedClubs } from "./savedClub";
import { ShareLink } from "./ShareLink";
import { clubWords } from "./words";

export interface FoundClubProps {
  /** The founder's own. */
  name: string;
  /** At a table: the names of its people, who become members. */
  people?: string[];
  /** The name of the table's club, which someone else may found while this dialog is open. */
  tablesClub?: string;
  onClose(): void;
}

/** From the door it leads to the new club. At a table the founder stays, for the next game. */
export default function FoundClub({ name, people, tablesClub, onClose }: FoundClubProps) {
  const words = clubWords().found;
  const { attempt, busy, failure, fail } = useAttempt();
  const { passphrase, field: passphraseField } = usePassphrase(failure, words.passphrase);
  const [clubName, setClubName] = useState("");
  const [ownName, setOwnName] = useState(name);
  const [withRules, setWithRules] = useState(true);
  const [founded, setFounded] = useState<string>();
  const [saved, setSaved] = useState<File>();
  const guard = useTapGuard(founded);
  const family =
    people || saved ? undefined : (savedRules().find((each) => each.rules_name) ?? savedRules()[0]);

  async function found() {
    const { club } = (await session.request({
      type: "found_club",
      name: clubName,
      member_name: ownName,
      from_table: Boolean(people),
      time_zone: deviceTimeZone(),
      passphrase,
    })) as ClubAnswer;
    rememberPassphrase(passphrase);
    if (!player.name()) player.keepName(ownName.trim());
    if (people) return setFounded(club);
    if (saved) savedClubs.set(club, saved);
    if (family && withRules) {
      // The club stands either way, and its page can set the rules.
      await session.request({ type: "configure_club", club, ...family }).catch(showRefusal);
    }
    navigate(`c/${club}`);
  }
  function takeSaved(file: File) {
    setSaved(file);
    if (!clubName.trim()) setClubName(file.name.replace(/\.[^.]*$/, "").slice(0, 40));
  }
  function submit(event: FormEvent) {
    event.preventDefault();
    if (clubName.trim()) void attempt(found);
    else fail({ code: "bad_name", text: words.needsName });
  }

  return (
    <Dialog title={founded ? clubName : t.clubWays.found} onClose={onClose}>
      <p role="status" className={founded ? "" : "sr-only"}>
        {founded && words.founded}
      </p>
      {founded ? (
        <div className="stack" {...guard}>
          <ShareLink link={founded} />
          <PageLink to={`c/${founded}`} className="button button-wax" ref={(link) => link?.focus()}>
            {words.visit}
          </PageLink>
        </div>
      ) : tablesClub && !busy ? (
        <p role="alert">{words.taken(tablesClub)}</p>
      ) : (
        <form className="stack" onSubmit={submit}>
          <p>{words.about}</p>
          {people && <p>{words.fromTable(listOf(people))}</p>}
          <Field
            label={words.name}
            placeholder={words.nameHint}
            maxLength={40}
            value={clubName}
            onValue={setClubName}
          />
          <Field label={words.yourName} most={NAME_LENGTH} value={ownName} onValue={setOwnName} />
          {family && (
            <Tick label={words.playBy(gameName(family))} ticked={withRules} onTick={setWithRules} />
          )}
          {passphraseField}
          <FailureNote failure={failure} />
          <Button big type="submit" variant="wax" icon="crown" aria-disabled={busy}>
            {words.action}
          </Button>
          <p className="small-print">{words.keeper}</p>
          {!people && <ChooseFile label={words.again} file={saved} onFile={takeSaved} />}
        </form>
      )}
    </Dialog>
  );
}
