import { t } from "@/kit/i18n";
import { listOf } from "@/kit/i18n/format";
import type { State, TableEvent } from "@/protocol";
import { seatOf } from "@/kit/net/state";
import { isolate } from "@/kit/ui";

/** A seat's name. A seat that was handed on keeps its first owner's id, and takes its heir's name. */
export function nameOf(state: State, seat: string): string {
  return isolate(state.players.find(({ id }) => id === seat)?.name || t.game.someone);
}

/** A person's name, such as the host's: that of the seat they own, or the one they watch under. */
export function nameOfPerson(state: State, person: string): string {
  const known = seatOf(state, person) ?? state.watchers?.find(({ id }) => id === person);
  return isolate(known?.name || t.game.someone);
}

export function namesOf(state: State, ids: readonly string[]): string {
  return listOf(ids.map((id) => nameOf(state, id)));
}

/** An event in the tavern's voice. Chat, and what this page has never heard of, give nothing. */
export type Narrator<S extends State> = (event: TableEvent, state: S) => string | undefined;

/** The comings and goings that are the same in every game. */
export function narrateCompany(event: TableEvent, state: State): string | undefined {
  const say = t.game.say;
  const id = "player" in event ? event.player : "";
  const [seat, person] = [nameOf(state, id), nameOfPerson(state, id)];
  switch (event.type) {
    case "joined":
      return say.joined(isolate(event.name));
    case "left":
      return (event.removed ? say.removed : say.left)(isolate(event.name || t.game.someone));
    case "watching":
      // Someone who asks for their seat back is listed as "Bo 2" meanwhile, and is no onlooker.
      if (state.watchers?.some((each) => each.id === id && each.claims)) return undefined;
      return event.name ? say.watching(isolate(event.name)) : undefined;
    case "away":
      return say.away(person);
    case "returned":
      return say.returned(person);
    case "house_plays":
      return say.housePlays(seat);
    case "host_changed":
      return say.hostChanged(person);
    case "timed_out":
      return say.timedOut(seat);
    case "took_back":
      return say.tookBack(seat);
    case "paused":
      return event.paused ? say.paused : say.resumed;
    default:
      return undefined;
  }
}
