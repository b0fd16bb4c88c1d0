import { Store, useStore } from "@/kit/browser/signal";
import { address } from "@/kit/net/address";
import { roomCode } from "@/kit/net/roomCode";

export type Route =
  | { page: "door" | "alone" | "innkeeper" | "tv-code" }
  | { page: "friends"; mistyped?: boolean }
  | { page: "table" | "tv"; room: string }
  | { page: "club"; link: string; tv: boolean; tournament?: string }
  | { page: "review" | "pad"; game: string }
  | { page: "games" | "practice" | "puzzles" | "bench" | "me" }
  | { page: "daily"; day?: string }
  | { page: "road"; regular?: string }
  | { page: "missing" };

/** Without the full stop or bracket that a chat leaves on a link. */
function clubKey(typed: string): string {
  return /[\da-f]{32}/.exec(typed.toLowerCase())?.[0] ?? "unknown";
}

function currentRoute(): Route {
  // A chat may leave a full stop or a bracket on a link, as it is or percent-encoded.
  const path = location.pathname.slice(address().pathname.length).replace(/(%\w\w|[^\w/])+$/, "");
  const [first, second = "", ...rest] = path.split("/");
  if (first === "tv" && !second) return { page: "tv-code" };
  if (first === "r" || first === "tv") {
    const room = roomCode(`/r/${second}`);
    return room
      ? { page: first === "r" ? "table" : "tv", room }
      : { page: "friends", mistyped: true };
  }
  if (first === "c") {
    const tournament = rest[0] === "t" ? /^t\d+/.exec(rest[1] ?? "")?.[0] : undefined;
    return { page: "club", link: clubKey(second), tv: rest.includes("tv"), tournament };
  }
  if (first === "road") return { page: first, regular: second.toLowerCase() || undefined };
  if (first === "pad") return { page: first, game: second };
  if (first === "daily") return { page: first, day: /\d{4}-\d\d-\d\d/.exec(second)?.[0] };
  if (first === "puzzles" || first === "bench") return { page: first };
  if (first === "g") return { page: "review", game: second };
  if (first === "friends" || first === "alone" || first === "innkeeper") return { page: first };
  if (first === "games" || first === "practice" || first === "me") return { page: first };
  return { page: first ? "missing" : "door" };
}

export const route = new Store(currentRoute());
window.addEventListener("popstate", () => route.set(currentRoute()));

/** Whether a screen has given way to another since the page loaded. */
export let hasNavigated = false;
route.subscribe(() => (hasNavigated = true));

export function useRoute(): Route {
  return useStore(route);
}

/** `path` is relative to the server's root: "", "r/KXQ7MD". */
export function navigate(path: string, { replace = false } = {}): void {
  const to = address(path);
  // The entry's state is carried along, since it stands in for storage where that is blocked.
  history[replace || to.href === location.href ? "replaceState" : "pushState"](
    history.state,
    "",
    to,
  );
  route.set(currentRoute());
  window.scrollTo(0, 0);
}
