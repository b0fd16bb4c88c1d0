import { keepEarlierGames } from "@/features/history/earlierGames";
import { knownMe } from "@/features/player/known";
import { bringGames } from "@/features/player/myGames";
import { dropSignInOffer } from "@/features/player/signInOffer";
import { markSettingsSynced } from "@/features/player/sync/settings";
import { sendJson } from "@/kit/net/http";
import { player } from "@/kit/net/identity";
import { Refused } from "@/kit/net/link";
import { session } from "@/kit/server/connection";
import type { CodeAnswer } from "@/protocol";
import { welcomeBack } from "./arrival";
import { knocked, isThatYouDialog } from "./question";
import { comingBackWords } from "./words";

const CODE_LETTERS = 12;
const KEY_LETTERS = 24;

/** One field takes keys and codes. The nearer length decides, so a typo gets the right error. */
function isKey(secret: string): boolean {
  const letters = secret.match(/[\p{L}\p{N}]/gu)?.length ?? 0;
  return (
    !secret.includes("#") && Math.abs(letters - KEY_LETTERS) < (KEY_LETTERS - CODE_LETTERS) / 2
  );
}

/** Without an `id` it only asks whose the secret is, and spends nothing. */
export async function presentSecret(secret: string, id?: string): Promise<CodeAnswer> {
  const body = isKey(secret) ? { key: secret, id } : { code: secret, id };
  try {
    return await sendJson<CodeAnswer>("POST", "api/v1/sign-in", player.token(), body);
  } catch (error) {
    if (body.key && error instanceof Refused && error.code === "bad_code")
      throw new Refused("wrong_key", comingBackWords().secret.wrongKey);
    throw error;
  }
}

/** Makes this browser the secret's player, on the screen that it is on. */
export async function signIn(secret: string, id: string, withGames: boolean): Promise<void> {
  const { token, name } = await presentSecret(secret, id);
  if (withGames) await bringGames(token!);
  else keepEarlierGames([]);
  player.replace(token!);
  player.keepLastRoom("");
  if (name) player.keepName(name);
  markSettingsSynced();
  knownMe.set(undefined);
  knocked.set(false);
  isThatYouDialog.set(undefined);
  dropSignInOffer();
  session.restart(session.view.get().room);
  welcomeBack(name);
}
