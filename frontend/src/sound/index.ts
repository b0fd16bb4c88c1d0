import { useSyncExternalStore } from "react";
import { local } from "../net/storage";
import { Instruments } from "./instruments";
import { SOUNDS, type Sound } from "./sounds";

export type { Sound };

let muted = local.read("sound.muted", false);
let instruments: Instruments | undefined;
const listeners = new Set<() => void>();

/** Browsers allow sound only from a tap or a key. The first is at the door, long before a throw. */
function wake(): void {
  if (muted || typeof AudioContext === "undefined") return;
  instruments ??= new Instruments(new AudioContext());
  if (instruments.context.state !== "running") instruments.context.resume().catch(console.warn);
}

for (const gesture of ["pointerup", "keydown"]) globalThis.addEventListener?.(gesture, wake, true);

export function play(sound: Sound): void {
  // A suspended context would save its sounds up, and play them all at the next tap.
  if (!muted && instruments?.context.state === "running") SOUNDS[sound](instruments);
}

function setMuted(value: boolean): void {
  muted = value;
  local.write("sound.muted", value);
  listeners.forEach((listener) => listener());
  wake();
  play("click");
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function useMuted() {
  return [useSyncExternalStore(subscribe, () => muted), setMuted] as const;
}
