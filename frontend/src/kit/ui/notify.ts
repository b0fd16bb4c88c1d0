import { Store } from "@/kit/browser/signal";

interface PageNotification {
  /** `spoken` is for screen readers alone: the eye finds it elsewhere on the page. */
  kind: "refusal" | "offer" | "speech" | "spoken";
  text: string;
  speaker?: string;
  action?: { label: string; run(): void };
  /** A tap takes down any that has no `action`, and then does this. */
  onTap?(): void;
}

const MOST_SHOWN = 3;
const SHOWN_MS = { refusal: 6000, speech: 5000, spoken: 5000, offer: 15_000 };

export const notifications = new Store<(PageNotification & { id: number })[]>([]);
let lastId = 0;

/** Shows a notification for a while. Returns the way to take it down sooner. */
export function notify(notice: PageNotification): () => void {
  const id = ++lastId;
  const others = notifications
    .get()
    .filter(({ text, speaker }) => text !== notice.text || speaker !== notice.speaker);
  notifications.set([...others, { ...notice, id }].slice(-MOST_SHOWN));
  setTimeout(() => dismiss(id), SHOWN_MS[notice.kind]);
  return () => dismiss(id);
}

export function dismiss(id: number): void {
  notifications.set(notifications.get().filter((notice) => notice.id !== id));
}
