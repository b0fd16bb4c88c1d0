import { useState } from "react";
import { tournamentWords } from "@/features/tournaments/words";
import { navigate } from "@/kit/navigation/router";
import { getJson } from "@/kit/net/http";
import { ConfirmDialog } from "@/kit/server/ConfirmDialog";
import type { ClubView } from "@/protocol";
import { Button, Field, Tick } from "@/kit/ui";
import { useClub } from "../../club";
import { NameBoard } from "../../members/NameBoard";
import { alphabetical, findByName, namesIn } from "../../members/names";
import { commandsToAdd } from "../../members/useAddMembers";
import { useHasLoadedDice } from "../../useHasLoadedDice";
import { FormatFields, USUAL_FORMAT } from "./FormatFields";

const [FEWEST, MOST] = [4, 200];

export function SetUp({ onClose }: { onClose(): void }) {
  const { link, view, act } = useClub();
  const words = tournamentWords().setup;
  const [name, setName] = useState(words.usualName);
  const [pasted, setPasted] = useState("");
  const [picked, setPicked] = useState<string[]>([]);
  const [signUp, setSignUp] = useState(false);
  const [chosen, setFormat] = useState(USUAL_FORMAT);
  const hasLoadedDice = useHasLoadedDice();
  const format = hasLoadedDice ? { ...chosen, real_dice: false } : chosen;
  const [tried, setTried] = useState(false);

  const listed = namesIn(pasted);
  const newcomers = listed.filter((each) => !findByName(view.members, each));
  const known = new Set([
    ...picked,
    ...listed.flatMap((each) => findByName(view.members, each)?.id ?? []),
  ]);
  const count = known.size + newcomers.length;
  const fault = count > MOST ? words.tooMany : count < FEWEST && !signUp && words.tooFew;
  const toggle = (id: string) =>
    setPicked(picked.includes(id) ? picked.filter((each) => each !== id) : [...picked, id]);

  async function open() {
    setTried(true);
    if (fault) return false;
    for (const command of commandsToAdd(newcomers)) await act(command);
    const club = newcomers.length ? await getJson<ClubView>(`api/v1/clubs/${link}`) : view;
    // The tavern may have tidied a name, so whoever is new counts even if the spelling differs.
    const added = club.members.filter(({ id }) => !view.members.some((old) => old.id === id));
    const members = [...known, ...added.map(({ id }) => id)];
    const answer = await act({
      type: "open_tournament",
      name,
      members,
      sign_up: signUp,
      ...format,
    });
    navigate(`c/${link}/t/${answer.tournament}`);
  }

  return (
    <ConfirmDialog title={words.run} action={words.draw} onAct={open} onClose={onClose}>
      <Field label={words.name} value={name} most={40} onValue={setName} />
      <label className="field">
        <span>{words.paste}</span>
        <textarea
          dir="auto"
          rows={4}
          value={pasted}
          onChange={({ target }) => setPasted(target.value)}
        />
      </label>
      <details className="fold">
        <summary>{words.members(view.members.length)}</summary>
        <div className="button-row">
          <Button variant="quiet" onClick={() => setPicked(view.members.map(({ id }) => id))}>
            {words.everyone}
          </Button>
          <Button variant="quiet" onClick={() => setPicked([])}>
            {words.nobody}
          </Button>
        </div>
        <NameBoard
          members={alphabetical(view.members)}
          pressed={({ id }) => known.has(id)}
          onTap={({ id }) => toggle(id)}
        />
      </details>
      <Tick label={words.signUp} ticked={signUp} onTick={setSignUp} />
      <FormatFields {...{ format, hasLoadedDice }} onFormat={setFormat} />
      <p role="status" className={tried && fault ? "field-error" : "centred"}>
        {(tried && fault) || tournamentWords().players(count)}
      </p>
    </ConfirmDialog>
  );
}
