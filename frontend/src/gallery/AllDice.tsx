import { diceWords, LOADED } from "@/games/farkle/loadout";
import { DiceRow, Room } from "@/kit/scene";
import { DieKinds } from "@/kit/scene/emblems/DieKinds";
import { FACES } from "@/kit/net/state";
import { Cube } from "@/kit/tabletop/dice/Die";
import { variables } from "@/kit/ui/variables";

/** Every die in grey, as large as on a phone: on the table, as garbage, and in the tray. */
export function AllDice() {
  return (
    <Room>
      <DieKinds value={LOADED}>
        <div
          style={{
            columns: "250px",
            padding: 12,
            filter: "grayscale(1)",
            ...variables({ die: "48px" }),
          }}
        >
          {Object.entries(diceWords().dice).map(([kind, { name }], place) => (
            <figure
              key={kind}
              style={{ display: "flex", gap: 8, height: 76, breakInside: "avoid" }}
            >
              {["counter", "garbage"].map((verdict) => (
                <span key={verdict} style={{ position: "relative", flex: "0 0 56px" }}>
                  <span className="die" data-kind={verdict}>
                    <Cube kind={kind} face={verdict === "garbage" ? 6 : (place % 5) + 1} yaw={12} />
                  </span>
                </span>
              ))}
              <figcaption style={{ fontSize: 14, alignSelf: "center" }}>
                <div>{name}</div>
                <DiceRow dice={FACES} kinds={FACES.map(() => kind)} />
              </figcaption>
            </figure>
          ))}
        </div>
      </DieKinds>
    </Room>
  );
}
