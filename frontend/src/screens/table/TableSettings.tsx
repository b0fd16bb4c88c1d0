import { Suspense } from "react";
import { lazyPart } from "@/kit/ui/lazyPart";
import { t } from "@/kit/i18n";
import type { ControlProps } from "@/kit/net/link";
import { Tick } from "@/kit/ui";
import { kindOf, type Setting } from "@/games";

const PaceChoice = lazyPart(() => import("./slow/PaceChoice"));

/** The host's to change, and everyone's to see. */
export function TableSettings(control: ControlProps) {
  const { state } = control;
  // Nobody else can throw for someone with real dice, so such a table always waits.
  const hasPace = kindOf(state).lobby && !state.real_dice;
  return (
    <>
      <Suspense>{hasPace && <PaceChoice {...control} />}</Suspense>
      <Ticks {...control} />
    </>
  );
}

function Ticks({ me, state, act }: ControlProps) {
  const words = t.app.lobby;
  const settings: Partial<Record<Setting, boolean>> = state;
  const names = kindOf(state).settings(state);
  if (state.host !== me) {
    const sentences = [
      names.includes("hints") && (settings.hints ? words.hintsOn : words.hintsOff),
      names.includes("listed") && (state.listed ? words.listedOn : words.listedOff),
      state.locked && t.app.refusal.table_locked,
    ];
    return <p className="small-print">{sentences.filter(Boolean).join(" ")}</p>;
  }
  return (
    <div>
      {names.map((name) => (
        <Tick
          key={name}
          label={words[name]}
          ticked={Boolean(settings[name])}
          onTick={(ticked) => act({ type: "configure", [name]: ticked })}
        />
      ))}
    </div>
  );
}
