import type { Kinds } from "@/kit/scene/emblems/DieKinds";
import { paint } from "./looks/paint";
import { dieName } from "./words";

export const LOADED: Kinds = {
  paint,
  name: dieName,
  named: (words, kind) => (kind ? `${words} (${dieName(kind)})` : String(words)),
};
