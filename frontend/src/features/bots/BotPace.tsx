import { local } from "@/kit/browser/storage";
import { t } from "@/kit/i18n";
import type { ControlProps } from "@/kit/net/link";
import { seatOf, seatsOf } from "@/kit/net/state";
import { Button } from "@/kit/ui";

const PACES = ["slow", "normal", "fast"] as const;

/** The pace last chosen in this browser, for its next table. */
export function usualPace() {
  return PACES.find((pace) => pace === local.read<string>("pace", ""));
}

/** For anyone who sits at a table with bots. */
export function BotPace({ me, state, act }: ControlProps) {
  if (!seatOf(state, me) || !seatsOf(state).some(({ bot }) => bot)) return null;
  const words = t.app.pace;
  const present = state.pace ?? "normal";
  return (
    <fieldset>
      <legend>{words.title}</legend>
      <div className="button-row">
        {PACES.map((pace) => (
          <Button
            key={pace}
            variant={pace === present ? "brass" : "wood"}
            aria-pressed={pace === present}
            onClick={() => {
              local.write("pace", pace);
              act({ type: "set_pace", pace });
            }}
          >
            {words[pace]}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
