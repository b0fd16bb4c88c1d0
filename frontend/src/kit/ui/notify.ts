import { Store } from "@/kit/browser/signal";

interface Notice {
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

export const notices = new Store<(Notice & { id: number })[]>([]);
let lastId = 0;

/** Shows a notification for a while. Returns the way to take it down sooner. */
export function notify(notice: Notice): () => void {
  const id = ++lastId;
  const others = notices
    .get()
    .filter(({ text, speaker }) => text !== notice.text || speaker !== notice.speaker);
  notices.set([...others, { ...notice, id }].slice(-MOST_SHOWN));
  setTimeout(() => dismiss(id), SHOWN_MS[notice.kind]);
  return () => dismiss(id);
}

export function dismiss(id: number): void {
  notices.set(notices.get().filter((notice) => notice.id !== id));
}
