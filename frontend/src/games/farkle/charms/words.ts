import { language } from "@/kit/i18n";
import { charms as de } from "@/kit/i18n/de/lazy/charms";
import { charms as en } from "@/kit/i18n/en/lazy/charms";
import { charms as es } from "@/kit/i18n/es/lazy/charms";
import { charms as fr } from "@/kit/i18n/fr/lazy/charms";
import { percent } from "@/kit/i18n/format";
import type { Charm, SeatState } from "@/protocol";
import { MATERIALS, partsOf } from "./looks";

/** Kept out of `t`, so that a table without charms doesn't fetch it. */
export const charmWords = () => ({ en, es, de, fr })[language];

/** A charm that this page doesn't know goes by its id. */
export function charmName(id: string): string {
  const { name, things, materials } = charmWords();
  const parts = partsOf(id);
  return parts ? name(things[parts.thing], materials[parts.material]) : id;
}

export function charmAbout(charm: Charm): string {
  const { about, times, materials } = charmWords();
  const { uses = 0, points = 0, dice = 0 } = charm;
  const often = times[uses - 1] ?? `${uses}×`;
  const [faces, share] = [charm.faces?.join("-") ?? "", percent((charm.percent ?? 0) / 100, 0)];
  switch (charm.effect) {
    case "head_start":
      return about.head_start(share);
    case "line":
      return about.line(faces, points);
    case "triple":
      return about.triple(faces, share);
    case "ward":
      return about.ward(materials[MATERIALS[charm.strength - 1] ?? "clay"]);
    case "rethrow":
      return about.rethrow(often, dice);
    case "turn":
      return about.turn(often, faces);
    default:
      return about[charm.effect](often, share);
  }
}

export type Wearer = Pick<SeatState, "charm" | "charm_uses" | "charm_foiled">;

/** "Amber Cat, 2 uses left" */
export function wornInWords({ charm, charm_uses: uses, charm_foiled }: Wearer): string {
  const words = charmWords();
  const state = charm_foiled ? words.foiled : uses !== undefined && words.usesLeft(uses);
  return [charm && charmName(charm), state].filter(Boolean).join(", ");
}
