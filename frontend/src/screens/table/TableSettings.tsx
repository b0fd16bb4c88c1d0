import { t } from "@/kit/i18n";
import type { ControlProps } from "@/kit/net/link";
import { Tick } from "@/kit/ui";
import { kindOf, type Setting } from "@/games";

/** The host's to change, and everyone's to see. */
export function TableSettings({ me, state, act }: ControlProps) {
  const words = t.app.lobby;
  const settings: Partial<Record<Setting, boolean>> = state;
  const names = kindOf(state).settings(state);
  if (state.host !== me) {
    const sentences = [
      names.includes("hints") && (settings.hints ? words.hintsOn : words.hintsOff),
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
          ticked={Boolean(settings[name])}
          // Nobody else can throw for someone with real dice, so such a table always waits.
          disabled={name === "patient" && state.real_dice}
          onTick={(ticked) => act({ type: "configure", [name]: ticked })}
        />
      ))}
    </div>
  );
}
