import type { ReactNode } from "react";
import type { Charm } from "@/protocol";
import { useCharms } from "../loadout/ask";
import { CharmPicture } from "./CharmPicture";
import { charmAbout, charmName } from "./words";

/** A charm with its name and its sentence. Its parent has the class `die-card`. */
export function CharmCard({ charm, children }: { charm: Charm; children?: ReactNode }) {
  return (
    <>
      <CharmPicture id={charm.id} />
      <span className="die-card-words">
        <span className="die-card-head">
          <b>{charmName(charm.id)}</b> {children}
        </span>{" "}
        <small>{charmAbout(charm)}</small>
      </span>
    </>
  );
}

interface CharmListProps {
  ids: readonly (string | undefined)[];
  /** For an old game, whose charms may differ from today's catalogue. */
  among?: Charm[];
}

export function CharmList({ ids, among }: CharmListProps) {
  const listed = useCharms(!among && ids.some(Boolean));
  const charms = (among ?? listed ?? []).filter(({ id }) => ids.includes(id));
  return (
    charms.length > 0 && (
      <ul className="plain-list">
        {charms.map((charm) => (
          <li key={charm.id} className="die-card">
            <CharmCard charm={charm} />
          </li>
        ))}
      </ul>
    )
  );
}
