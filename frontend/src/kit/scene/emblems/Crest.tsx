import type { BotLevel } from "@/protocol";
import { Portrait } from "./Portrait";
import "./emblems.css";

const GOLD = "#f0c65a";
const SILVER = "#f1e9d6";
const SABLE = "#221c1a";
const SHIELD = "M3 3q17 3 34 0v20c0 11-9 18-17 21C12 41 3 34 3 23z";
const ROUNDEL = "M20 4a19 19 0 1 0 .01 0z";

interface Arms {
  field: string;
  metal: string;
  charge: string;
  /** Stands in for a field too pale to show on parchment. */
  ink?: string;
}

/** Every crest has a figure of its own, so that none is told by colour alone. */
const ARMS: Arms[] = [
  // Tower
  {
    field: "#a3261c",
    metal: GOLD,
    charge:
      "M11 10h4v3h3v-3h4v3h3v-3h4v7l-3 2v11l2 4h-5v-5a3 3 0 0 0-6 0v5h-5l2-4V19l-3-2zM19 18v5h2v-5z",
  },
  // Lily
  {
    field: "#234a94",
    metal: GOLD,
    charge:
      "M20 7c5 6 4 10 1.5 17h-3C16 17 15 13 20 7M17 24c-1-5-5-6-5-1-7-1-5-9 0-8 4 1 5 5 5 9M23 24c1-5 5-6 5-1 7-1 5-9 0-8-4 1-5 5-5 9M13 25h14v2.5H13zM18.5 28.5h3l1 5L20 38l-2.5-4.5zM17 28.5c0 4-3 6-5 3 2 0 3-1 3-3zM23 28.5c0 4 3 6 5 3-2 0-3-1-3-3z",
  },
  // Oak
  {
    field: "#2c6630",
    metal: SILVER,
    charge:
      "M20 8c4 0 6 2 6 5 5 0 7 5 4 8 2 5-4 8-8 5v6l4 3H14l4-3v-6c-4 3-10 0-8-5-3-3-1-8 4-8 0-3 2-5 6-5",
  },
  // Sword
  {
    field: "#dfae3a",
    ink: "#a06f0a",
    metal: SABLE,
    charge: "M20 39l-3-5V19h-6v-3.5h7.5V12a3 3 0 1 1 3 0v3.5H29V19h-6v15z",
  },
  // Moon and star
  {
    field: "#5d2c7c",
    metal: SILVER,
    charge:
      "M12 14a11.5 11.5 0 1 0 16 0c5 14-21 14-16 0M20 8l1.4 3.8 4 .2-3.2 2.5 1.1 3.9-3.3-2.3-3.3 2.3 1.1-3.9-3.2-2.5 4-.2z",
  },
  // Key
  {
    field: "#ece2cb",
    ink: "#b5605a",
    metal: "#a3261c",
    charge: "M18 20a6.3 6.3 0 1 1 4 0v7h6v3h-3v2h3v3h-6v2h-4zM20 11.2a2.8 2.8 0 1 0 .01 0z",
  },
  // Sun
  {
    field: SABLE,
    metal: GOLD,
    charge:
      "M20 8l2.5 7.5 7-3.5-3.5 7 7.5 2.5L26 24l3.5 7-7-3.5L20 35l-2.5-7.5-7 3.5 3.5-7-7.5-2.5L14 19l-3.5-7 7 3.5zM20 16.5a5 5 0 1 0 .01 0zM20 18a3.5 3.5 0 1 0 .01 0z",
  },
  // Fish
  {
    field: "#176f73",
    metal: SILVER,
    charge:
      "M20 7c4 3 6 7 6 11l4 5-5-1c-1 3-2 5-3 7l5 8-7-3-7 3 5-8c-1-2-2-4-3-7l-5 1 4-5c0-4 2-8 6-11M21 12a1.5 1.5 0 1 0 .01 0z",
  },
  // Bell
  {
    field: "#b4500f",
    metal: SILVER,
    charge:
      "M18 11a2 2 0 1 1 4 0c5 1 6 6 6 10 0 4 1 6 3 8v2H9v-2c2-2 3-4 3-8 0-4 1-9 6-10M17 32.5h6a3 3 0 0 1-6 0",
  },
  // Heart
  {
    field: "#e3a0b0",
    ink: "#b23a68",
    metal: "#6e1230",
    charge: "M20 16c3-8 13-5 12 3-1 7-8 11-12 17-4-6-11-10-12-17-1-8 9-11 12-3",
  },
  // Anchor
  {
    field: "#8fc1e3",
    ink: "#2f7cb0",
    metal: "#14284a",
    charge:
      "M18.5 15a3.6 3.6 0 1 1 3 0v2H26v3h-4.5v12c3-1 5-2 6-5l-2-1 6-3v7l-1.5-1.5C28 33 24 35 20 38c-4-3-8-5-10-9.5L8.5 30v-7l6 3-2 1c1 3 3 4 6 5V20H14v-3h4.5zM20 10.3a1.4 1.4 0 1 0 .01 0z",
  },
  // Goblet
  {
    field: "#5b6068",
    metal: GOLD,
    charge: "M11 11h18c0 8-2 13-7.5 14.5V31l5.5 3v2H13v-2l5.5-3v-5.5C13 24 11 19 11 11",
  },
];

export const CRESTS = ARMS.length;

const BOT_ARMS: Record<BotLevel, Arms> = {
  // Goose
  novice: {
    field: "#55762c",
    metal: SILVER,
    charge:
      "M7 15l5-2c1-5 8-4 7 2l-2 7c5-2 10 0 15-3 1 8-3 13-10 13v3h3v2h-7l2-2v-3c-8 0-9-5-7-10l1-6zM15.5 12a1 1 0 1 0 .01 0z",
  },
  // Anvil
  steady: {
    field: "#8a4a1c",
    metal: SILVER,
    charge: "M6 17h9v-2h18v4c-5 1-7 3-7 6s2 4 4 5v3H13v-3c3-1 5-2 5-5 0-4-8-1-12-8",
  },
  // Owl
  master: {
    field: "#232a4d",
    metal: GOLD,
    charge:
      "M10 10l6 3h8l6-3v15c0 7-5 11-10 12-5-1-10-5-10-12zM15.5 16a3.7 3.7 0 1 0 .01 0zM24.5 16a3.7 3.7 0 1 0 .01 0zM15.5 18.2a1.5 1.5 0 1 0 .01 0zM24.5 18.2a1.5 1.5 0 1 0 .01 0zM18 24l2 4 2-4z",
  },
};

interface CrestProps {
  /** From 0, and below `CRESTS`. */
  crest: number;
  bot?: BotLevel;
  /** One of the regulars shows their portrait instead. */
  regular?: string;
  /** Any CSS length; 1.5em unless given. */
  size?: number | string;
}

function armsOf({ crest, bot }: CrestProps): Arms {
  return bot ? BOT_ARMS[bot] : (ARMS[crest % ARMS.length] ?? BOT_ARMS.novice);
}

/** The crest's field, for a bar or a line that stands for its player. */
export function crestColour(seat: CrestProps): string {
  const { field, ink } = armsOf(seat);
  return ink ?? field;
}

export function Crest({ size, ...seat }: CrestProps) {
  if (seat.regular) return <Portrait regular={seat.regular} size={size} />;
  const { field, metal, charge } = armsOf(seat);
  const outline = seat.bot ? ROUNDEL : SHIELD;
  return (
    <svg className="crest" viewBox="0 0 40 46" style={{ width: size }} aria-hidden="true">
      <path d={outline} fill={field} stroke="#1a0f06" strokeWidth="3.4" strokeLinejoin="round" />
      <path d={charge} fill="#0006" fillRule="evenodd" transform="translate(.6 .9)" />
      <path d={charge} fill={metal} fillRule="evenodd" />
      <path
        d={seat.bot ? "M20 4a19 19 0 0 1 0 38z" : "M20 4.5q9 0 17-1.5v20c0 11-9 18-17 21z"}
        fill="#0002"
      />
      <path d={outline} fill="none" stroke={seat.bot ? "#b4b0a6" : "#d2a74e"} strokeWidth="1.6" />
    </svg>
  );
}
