import { player, playerStorage } from "@/kit/net/identity";

/**
 * The door lists clubs only for someone whom it knows by name, so a nameless visitor borrows the
 * one that they pick. It follows their next pick, or a slip of the finger would name them for good.
 */
export function borrowName(tag: string, name: string): void {
  const borrowed = playerStorage().read("borrowed-name", "");
  if (player.name() && borrowed !== `${tag} ${player.name()}`) return;
  player.keepName(name);
  playerStorage().write("borrowed-name", `${tag} ${name}`);
}
