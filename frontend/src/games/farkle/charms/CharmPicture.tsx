import { partsOf, SETTINGS, THINGS } from "./looks";
import { wornInWords, type Wearer } from "./words";
import "./charms.css";

/** Words beside it must name it. */
export function CharmPicture({ id, size = "2.4em" }: { id: string; size?: string }) {
  const parts = partsOf(id);
  const { ground, rim, outline } = SETTINGS[parts?.material ?? "clay"];
  return (
    <svg className="charm" viewBox="-1 -1 42 42" style={{ width: size }} aria-hidden="true">
      <path d={outline} fill={ground} stroke={rim} strokeWidth="2.5" strokeLinejoin="round" />
      {parts && <path d={THINGS[parts.thing]} fill="#2a1408" fillRule="evenodd" />}
    </svg>
  );
}

/** A seat's charm, with the uses that it has left. */
export function WornCharm({ seat, size = "1.8em" }: { seat: Wearer; size?: string }) {
  if (!seat.charm) return null;
  const label = wornInWords(seat);
  return (
    <span
      className="worn-charm"
      role="img"
      aria-label={label}
      title={label}
      data-idle={seat.charm_foiled || seat.charm_uses === 0 || undefined}
    >
      <CharmPicture id={seat.charm} size={size} />
      {seat.charm_foiled ? <b>×</b> : seat.charm_uses !== undefined && <b>{seat.charm_uses}</b>}
    </span>
  );
}
