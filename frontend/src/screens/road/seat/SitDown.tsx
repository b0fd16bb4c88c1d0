import { useState, type FormEvent } from "react";
import { PageLink } from "@/kit/navigation/PageLink";
import { useBackCloses } from "@/kit/navigation/useBackCloses";
import { FailureNote, useAttempt } from "@/kit/server/useAttempt";
import { tab } from "@/kit/browser/storage";
import { enter, newcomer } from "@/features/entering/enter";
import { NameField } from "@/features/entering/NameField";
import { usePassphrase } from "@/features/entering/Passphrase";
import { t } from "@/kit/i18n";
import {
  diceWords,
  fitted,
  LoadoutRow,
  Picker,
  useCatalogue,
  WornCharm,
  Worth,
} from "@/games/farkle/loadout";
import { player } from "@/kit/net/identity";
import type { Regular, RoadView } from "@/protocol";
import { Button, Parchment } from "@/kit/ui";
import { seatWithin, standingOf } from "@/features/regulars/progress";
import type { Journey } from "@/features/regulars/useRoad";
import { character, roadWords } from "@/features/regulars/words";

export interface SeatProps {
  regular: Regular;
  journey: Journey;
  /** A refusal may mean that the purse has changed elsewhere. */
  onRefused(): void;
}

/** The dice last played with, unless others have been picked since. A reload keeps the pick. */
function useLoadout({ loadout, dice: owned, charm: worn = "", charms = [] }: RoadView) {
  const catalogue = useCatalogue();
  const [picked, setPicked] = useState(() => tab.read<string[]>("road-dice", []));
  const [pickedCharm, setPickedCharm] = useState(() => tab.read("road-charm", ""));
  function pick(dice: string[], charm = "") {
    tab.write("road-charm", charm);
    setPickedCharm(charm);
    tab.write("road-dice", dice);
    setPicked(dice);
  }
  const dice =
    picked.length && catalogue ? fitted(picked, loadout.length, catalogue, { owned }) : loadout;
  const charm = charms.find((id) => id === (picked.length ? pickedCharm : worn));
  return [dice, charm, pick] as const;
}

/** The player's own dice, and the button that puts down the stake. */
export function SitDown({ regular, journey: { road, regulars }, onRefused }: SeatProps) {
  const words = roadWords();
  const { attempt, busy, failure } = useAttempt();
  const { passphrase, field: passphraseField } = usePassphrase(failure);
  const [name, setName] = useState(player.name);
  const [askName, setAskName] = useState(!name);
  if (failure?.code === "bad_name" && !askName) setAskName(true);
  const [dice, charm, pick] = useLoadout(road);
  const [picking, setPicking] = useState(false);
  useBackCloses(picking, () => setPicking(false));
  const owned = Object.values(road.dice).reduce((sum, count) => sum + count, 0);
  const loaded = dice.filter((kind) => kind !== "plain").length;
  const lacking = regular.stake - road.purse;
  const cheaper = seatWithin(road.purse, regular.id, regulars);

  function sit(event: FormEvent) {
    event.preventDefault();
    void attempt(async () => {
      const visitor = newcomer(name.trim() || t.app.door.traveller);
      const table = { regular: regular.id, dice, charm, passphrase };
      await enter({ type: "create", ...table, ...visitor }).catch((refusal) => {
        onRefused();
        throw refusal;
      });
      if (name.trim()) player.keepName(name.trim());
      tab.write("road-dice", []);
    });
  }

  if (road.stake) return null;
  if (road.next && standingOf(regular.id, regulars, road) === "ahead") {
    return (
      <Parchment className="regular-sit stack">
        <PageLink to={`road/${road.next}`} className="button button-brass">
          {words.beatFirst(character(road.next).name)}
        </PageLink>
      </Parchment>
    );
  }
  return (
    <Parchment className="regular-sit stack">
      <div className="regular-dice">
        <b>{diceWords().yours}</b> <LoadoutRow dice={dice} size="1.5em" />{" "}
        <WornCharm seat={{ charm }} />
      </div>
      {owned > 0 && (
        <>
          <Button icon="die" onClick={() => setPicking(true)}>
            {diceWords().pick}
          </Button>
          {loaded < Math.min(owned, dice.length) && (
            <p className="small-print centred">{words.spare}</p>
          )}
        </>
      )}
      <form className="stack" onSubmit={sit}>
        {askName && <NameField name={name} onName={setName} failure={failure} />}
        {passphraseField}
        <FailureNote id="door-failure" failure={failure} />
        {lacking > 0 ? (
          <>
            <p className="field-error">{words.short(lacking)}</p>
            {cheaper && (
              <PageLink to={`road/${cheaper}`} className="button button-brass">
                {words.playInstead(character(cheaper).name)}
              </PageLink>
            )}
          </>
        ) : (
          <Button big type="submit" variant="wax" aria-disabled={busy}>
            {words.sit(regular.stake)}
          </Button>
        )}
      </form>
      {regular.stake > 0 && lacking <= 0 && <p className="small-print centred">{words.forfeit}</p>}
      {owned > 0 && <Worth dice={dice} besideCharm={Boolean(charm)} />}
      {picking && (
        <Picker
          dice={dice}
          charm={charm}
          charms={road.charms}
          owned={road.dice}
          onChange={pick}
          onClose={() => setPicking(false)}
        />
      )}
    </Parchment>
  );
}
