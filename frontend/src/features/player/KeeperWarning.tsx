import { listOf } from "@/kit/i18n/format";
import type { Me } from "@/protocol";
import { isolate } from "@/kit/ui";
import { profileWords } from "./words";

/** For someone who is about to lose this player, and with it the keeping of a club. */
export function KeeperWarning({ me }: { me?: Me }) {
  const kept = (me?.clubs ?? []).filter(({ keeper }) => keeper).map(({ name }) => isolate(name));
  if (!kept.length) return null;
  return <p className="field-error">{profileWords().keeper(listOf(kept))}</p>;
}
