/** A browser lets go of the lock when the page is hidden, and WebKit grants one only after a tap. */
const CHANCES = ["visibilitychange", "pointerup", "keyup"];

/** Keeps the screen on, where the browser allows. Returns the way to stop. */
export function stayAwake(): () => void {
  let lock: WakeLockSentinel | undefined;
  let asking = false;
  let wanted = true;

  async function hold() {
    if (asking || document.hidden || lock?.released === false) return;
    asking = true;
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    asking = false;
    if (!wanted) void lock?.release();
  }

  void hold();
  for (const chance of CHANCES) document.addEventListener(chance, hold);
  return () => {
    wanted = false;
    for (const chance of CHANCES) document.removeEventListener(chance, hold);
    void lock?.release();
  };
}
