import type { Game } from "@/features/houseRules/game";
import { getJson } from "@/kit/net/http";
import { playerStorage } from "@/kit/net/identity";
import type { ClubView } from "@/protocol";
import { keepRules } from "../book/rulebooks";

/** As much of a club as a new game needs. */
export interface KeptClub {
  link: string;
  tag: string;
  name: string;
  game: Game;
  members: string[];
}

export function keptClubs(): KeptClub[] {
  return playerStorage().read<KeptClub[]>("pad-clubs", []);
}

export function keepOnlyClubs(tags: string[]): void {
  const clubs = keptClubs().filter(({ tag }) => tags.includes(tag));
  playerStorage().write("pad-clubs", clubs);
}

/** Rejects with `Refused`. */
export async function keepClub(link: string, known?: ClubView): Promise<void> {
  const view = known ?? (await getJson<ClubView>(`api/v1/clubs/${link}`));
  const { tag, name, rules: game } = view;
  const members = view.members.map((member) => member.name).sort((a, b) => a.localeCompare(b));
  const others = keptClubs().filter((club) => club.tag !== tag);
  playerStorage().write("pad-clubs", [...others, { link, tag, name, game, members }]);
  await keepRules(game);
}
