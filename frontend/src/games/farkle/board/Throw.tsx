import { use, useMemo } from "react";
import { t } from "@/kit/i18n";
import { DieKinds } from "@/kit/scene/emblems/DieKinds";
import { DieFace } from "@/kit/scene";
import { faceName } from "@/kit/scene/emblems/faces";
import type { Bearing } from "@/kit/scene/roundTable/seating";
import { at } from "@/kit/tabletop/dice/Dice";
import { Cube } from "@/kit/tabletop/dice/Die";
import { Icon } from "@/kit/ui";
import type { Scene } from "../animation/steps";
import { scoringPlaces, placesOf, stoodFor } from "../turn/keep";
import { scatter } from "./scatter";

export interface ThrowProps {
  scene: Scene;
  /** Places in the throw. */
  lifted?: readonly number[];
  /** Makes the dice buttons. */
  onPick?: (place: number) => void;
  showKeys?: boolean;
}

/** In die widths, from the middle to the cup's mouth. */
const CUP_AWAY = 3.1;

/** The dice of one throw, where they fell. */
export function Throw({
  scene,
  lifted = [],
  onPick,
  showKeys,
  from,
}: ThrowProps & { from: Bearing }) {
  const { dice, kinds, points } = scene.turn;
  const { name, named } = use(DieKinds);
  // Dice that a charm changes must stay where they lie.
  const charmed = scene.state.players.some(({ id, charm }) => id === scene.seat && charm);
  const seed = `${scene.seat} ${charmed ? scene.state.players.map(({ score }) => score).join() : dice.join("")} ${points}`;
  const spots = useMemo(() => scatter(dice.length, seed), [dice.length, seed]);
  const tumbling = scene.dice === "tumbling";
  const judged = scene.dice === "resting" || scene.dice === "keeping";
  const scoring = judged ? scoringPlaces(scene.state.turn) : [];
  const kept = scene.kept && (scene.kept.places ?? placesOf(dice, scene.kept.dice, lifted));
  return (
    <div
      className="throw"
      role="group"
      aria-label={t.game.spoken.dice}
      aria-hidden={tumbling || undefined}
      data-tumbling={tumbling || undefined}
    >
      {spots.map(({ x, y, yaw }, place) => {
        const face = dice[place]!;
        const kind = kinds?.[place];
        const scores = scoring.includes(place);
        const up = judged && (kept ?? lifted).includes(place);
        const standsFor = up && stoodFor(scene.state.turn, lifted, place);
        const Tag = onPick ? "button" : "span";
        return (
          <Tag
            key={place}
            className="die"
            // Nearer dice are drawn on top, so that no tick hides their pips.
            style={{ ...(kept && up ? undefined : at(x, y)), zIndex: Math.round(y * 10) + 20 }}
            data-kind={tumbling ? undefined : scores ? "counter" : "garbage"}
            data-lifted={up || undefined}
            data-leaving={kept && (up ? "tray" : "cup")}
            aria-label={named(t.game.spoken.die(place + 1, faceName(face), scores), kind)}
            title={kind && name(kind)}
            {...(onPick
              ? {
                  "aria-pressed": up,
                  "aria-disabled": scene.busy,
                  tabIndex: tumbling ? -1 : 0,
                  onClick: () => onPick(place),
                }
              : { role: "img" })}
          >
            <Cube
              face={face}
              kind={kind}
              yaw={yaw}
              flight={
                tumbling && (scene.rethrown?.includes(place) ?? true)
                  ? { x: from.x * CUP_AWAY - x, y: from.y * CUP_AWAY - y, place }
                  : undefined
              }
            />
            {standsFor && !kept && (
              <span className="die-mark die-stands-for">
                <DieFace face={standsFor} size="100%" />
              </span>
            )}
            {up && !kept && !standsFor && (
              <span className="die-mark">
                <Icon name={scores ? "check" : "close"} />
              </span>
            )}
            {showKeys && onPick && !scene.busy && <span className="die-key">{place + 1}</span>}
          </Tag>
        );
      })}
      {tumbling && <div className="cup cup-pouring" />}
    </div>
  );
}
