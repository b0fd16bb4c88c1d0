import { player, playerStorage } from "@/kit/net/identity";
import type { Me, ProfileChanges } from "@/protocol";
import type { askAsMe } from "../ask";
import { isAccepted } from "./accepted";

const FIELDS = ["name", "crest"] as const;
type Field = (typeof FIELDS)[number];

function inBrowser(): ProfileChanges {
  return { name: player.name() || undefined, crest: player.crest() };
}

/** The name and crest as last synced. If the browser's differ, the player changed them here. */
function agreed(): ProfileChanges {
  return playerStorage().read<ProfileChanges>("agreed", {});
}

function isChanged(field: Field): boolean {
  return JSON.stringify(inBrowser()[field]) !== JSON.stringify(agreed()[field]);
}

/** Counts the browser's name and crest as unchanged, so that the next sync takes the profile's. */
export function markSettingsSynced(): void {
  playerStorage().write("agreed", inBrowser());
}

/** Sends what has changed here, and what the profile lacks. True if there was any. */
export async function sendSettings(ask: typeof askAsMe, me: Me): Promise<boolean> {
  const own = inBrowser();
  const lacks = (field: Field) => !me.has_profile || (me[field] ?? "") === "";
  const news = FIELDS.filter((each) => own[each] !== undefined && (isChanged(each) || lacks(each)));
  for (const field of news) {
    await isAccepted(ask("PATCH", "", { [field]: own[field] }));
    playerStorage().write("agreed", { ...agreed(), [field]: own[field] });
  }
  return news.length > 0;
}

export function takeSettings({ name, crest }: Me): void {
  // Something was chosen while the answer was on its way: that is sent next time.
  if (FIELDS.some((field) => inBrowser()[field] !== undefined && isChanged(field))) return;
  if (name) player.keepName(name);
  if (crest !== undefined) player.keepCrest(crest);
  markSettingsSynced();
}
