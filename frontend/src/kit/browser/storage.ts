const PREFIX = "farkle.";

type Backend = Pick<Storage, "getItem" | "setItem">;

/** JSON in a browser's storage. What the browser won't store lasts as long as the page. */
export class JsonStorage {
  private readonly unstored = new Map<string, unknown>();

  /** A function, because merely reading `localStorage` throws where it is blocked. */
  constructor(private readonly storage: () => Backend) {}

  /** Gives `fallback` in place of anything missing, damaged or of another kind than it. */
  read<Value>(key: string, fallback: Value): Value {
    if (this.unstored.has(key)) return (this.unstored.get(key) ?? fallback) as Value;
    try {
      const value: unknown = JSON.parse(this.storage().getItem(PREFIX + key) ?? "null");
      return value !== null && fits(value, fallback) ? (value as Value) : fallback;
    } catch {
      return fallback;
    }
  }

  /** False if what was last written would not outlast the page. */
  holds(key: string): boolean {
    return !this.unstored.has(key);
  }

  write(key: string, value: unknown): void {
    try {
      this.storage().setItem(PREFIX + key, JSON.stringify(value));
      this.unstored.delete(key);
    } catch {
      this.unstored.set(key, value);
    }
  }
}

function fits(value: unknown, fallback: unknown): boolean {
  if (fallback === null || fallback === undefined) return true;
  return typeof value === typeof fallback && Array.isArray(value) === Array.isArray(fallback);
}

/** Where site data is blocked, the history entry still outlasts a reload. No link carries it. */
const historyEntry: Backend = {
  getItem: (key) => history.state?.[key] ?? null,
  setItem: (key, text) => history.replaceState({ ...history.state, [key]: text }, ""),
};

function tabBackend(): Backend {
  try {
    sessionStorage.setItem(`${PREFIX}works`, "true");
    return sessionStorage;
  } catch {
    return historyEntry;
  }
}

/** Shared by this browser's tabs, and lasting. */
export const local = new JsonStorage(() => localStorage);
/** This tab's own. It survives a reload. */
export const tab = new JsonStorage(tabBackend);
