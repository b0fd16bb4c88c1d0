/** Calls back whenever the player returns to this tab. Returns the way to stop. */
export function onReturn(listener: () => void): () => void {
  const look = () => document.hidden || listener();
  document.addEventListener("visibilitychange", look);
  return () => document.removeEventListener("visibilitychange", look);
}
