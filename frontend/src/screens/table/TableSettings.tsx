import { t } from "@/kit/i18n";
import type { ControlProps } from "@/kit/net/link";
import { isFarkle } from "@/kit/net/state";
import { Tick } from "@/kit/ui";

const SETTINGS = ["hints", "listed", "grows", "patient", "locked"] as const;

/** The host's to change, and everyone's to see. */
export function TableSettings({ me, state, act }: ControlProps) {
  const words = t.app.lobby;
  const isOn = (name: (typeof SETTINGS)[number]) =>
    Boolean(name === "hints" ? isFarkle(state) && state.hints : state[name]);
  // High Roll has no coach and no turns to wait for, and a quick-play table is everyone's.
  const names = SETTINGS.filter(
    (name) => isFarkle(state) || (name !== "hints" && name !== "patient" && !state.quick),
  );
  if (state.host !== me) {
    const sentences = [
      isFarkle(state) && (state.hints ? words.hintsOn : words.hintsOff),
      names.includes("listed") && (state.listed ? words.listedOn : words.listedOff),
      state.patient && words.patientOn,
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
          ticked={isOn(name)}
          // Nobody else can throw for someone with real dice, so such a table always waits.
          disabled={name === "patient" && state.real_dice}
          onTick={(ticked) => act({ type: "configure", [name]: ticked })}
        />
      ))}
    </div>
  );
}

export function Seal({ hash }: { hash: string }) {
  return (
    <details className="fold small-print">
      <summary>{`${t.app.lobby.seal} · ${hash.slice(0, 8)}…`}</summary>
      <p>{t.app.lobby.sealWhy}</p>
      <code translate="no">{hash}</code>
    </details>
  );
}
