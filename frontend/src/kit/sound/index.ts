import { Store, useStore } from "@/kit/browser/signal";
import { local } from "@/kit/browser/storage";
import { Instruments } from "./instruments";
import { SOUNDS, type Sound } from "./sounds";

export type { Sound };

const muted = new Store(local.read("sound.muted", false));
let instruments: Instruments | undefined;

/** Browsers allow sound only from a tap or a key. The first is at the door, long before a throw. */
function wake(): void {
  if (muted.get() || typeof AudioContext === "undefined") return;
  instruments ??= new Instruments(new AudioContext());
  if (instruments.context.state !== "running") instruments.context.resume().catch(console.warn);
}

for (const gesture of ["pointerup", "keydown"]) globalThis.addEventListener?.(gesture, wake, true);

export function play(sound: Sound): void {
  // A suspended context would save its sounds up, and play them all at the next tap.
  if (!muted.get() && instruments?.context.state === "running") SOUNDS[sound](instruments);
}

function setMuted(value: boolean): void {
  local.write("sound.muted", value);
  muted.set(value);
  wake();
  play("click");
}

export function useMuted() {
  return [useStore(muted), setMuted] as const;
}
