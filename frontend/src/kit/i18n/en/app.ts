import type { BotLevel } from "@/protocol";
import { chat, menu, people } from "./company";
import { door } from "./door";
import { invite, lobby, pace } from "./lobby";
import { refusal } from "./refusal";
import { rules } from "./rules";

const bots: Record<BotLevel, { name: string; level: string; about: string }> = {
  novice: { name: "Tam the Stableboy", level: "Novice", about: "Keen, and often wrong." },
  steady: { name: "Marta the Miller", level: "Steady", about: "Knows when enough is enough." },
  master: { name: "Old Corvin", level: "Master", about: "Has counted every chance there is." },
};

export const app = {
  tavern: "Farkle Tavern",
  refusal,
  bots,
  frontDoor: "Front door",
  dismiss: "Dismiss",
  cancel: "Cancel",
  loading: "Knocking…",
  broken: "This page has stumbled. Your seat and your game are safe.",
  language: "Language",
  partMissing: "Something here didn't load.",
  reload: "Reload",
  tooLong: (text: string, most: number) => `“${text}” is too long: at most ${most} characters.`,
  number: {
    whole: "Type a whole number, such as 1850.",
    atLeast: (n: number) => `The least is ${n}.`,
    atMost: (n: number) => `The most is ${n}.`,
    inSteps: (n: number) => `It goes in steps of ${n}.`,
  },

  connection: {
    reconnecting: "Reconnecting…",
    stalled: "The tavern is slow to answer. Still trying…",
    blocked: "The page loads, but its websocket can't get through.",
    blockedWhy:
      "Try another network or another browser. On an iPhone, try with Private Relay off. If nothing helps, tell whoever runs this tavern.",
  },

  presetAbout: {
    rush: "A quick one, to 2000",
    sprint: "The usual, to 4000",
    marathon: "A long night, to 7000",
    five_dice: "Open with 350, to 5000",
    high_roll: "One throw, highest wins",
    duel: "Two seats, first to 4000",
    loaded: "Pick your six, to 4000",
    classic: "As at home, to 10000",
    zilch: "Cruel, to 10000",
    basic: "No frills, to 10000",
  },
  rules,
  door,
  lobby,
  invite,
  pace,
  people,
  menu,
  chat,
};
