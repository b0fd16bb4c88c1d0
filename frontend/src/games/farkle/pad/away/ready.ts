// While the server can be reached, the pad sends its unsent entries and stores what it needs
// offline.
import { fromQuery } from "@/features/houseRules/houseRules";
import { savedRules } from "@/features/houseRules/savedRules";
import { knownMe } from "@/features/player/known";
import { refreshSoon } from "@/features/player/me";
import { local } from "@/kit/browser/storage";
import { player } from "@/kit/net/identity";
import { startWorker } from "@/kit/net/serviceWorker";
import { Session } from "@/kit/net/session";
import { browserNetwork } from "@/kit/net/socket/browserNetwork";
import { session } from "@/kit/server/connection";
import type { ClubView } from "@/protocol";
import { PRESETS } from "../../rules/GameChoice";
import { TEN_TURNS } from "../../solo/tenTurns";
import { handInGames } from "../alone/handIn";
import { Courier } from "../book/courier";
import { keptTables } from "../book/kept";
import { keepRules } from "../book/rulebooks";
import { keepClub, keepOnlyClubs } from "./clubs";

const isOnline = () => session.view.get().status === "online";
const sendingTo = new Set<string>();

export function sendWhatWaits(): void {
  void handInGames(isOnline);
  for (const [room, { unsent, refused }] of Object.entries(keptTables.all())) {
    const isOpen = room === session.view.get().room || sendingTo.has(room);
    if (unsent.length && !refused && !isOpen && isOnline()) sendInBackground(room);
  }
}

/** Sends the entries of a table that the page is not at, over a second socket. */
function sendInBackground(room: string): void {
  const errand = new Session(browserNetwork, player);
  const stops = [new Courier(errand, room).start(), keptTables.subscribe(look)];
  function look() {
    const kept = keptTables.all()[room];
    const { absence, status } = errand.view.get();
    const isOnItsWay = status === "connecting" || (status === "online" && !absence);
    if (kept?.unsent.length && !kept.refused && isOnItsWay) return;
    for (const stop of stops) stop();
    sendingTo.delete(room);
    if (!kept?.unsent.length) refreshSoon(); // or the door would still say that it is their turn
    // Not within the session's own handling of a message, which would go on without its socket.
    queueMicrotask(() => errand.suspend());
  }
  stops.push(errand.view.subscribe(look));
  sendingTo.add(room);
  errand.visit(room);
}

let stocked = false;

/** From now on the page opens with no server, and knows the rules and names that a game may need. */
export function prepareForOffline(): void {
  local.write("keeps-score", true);
  if (stocked) return;
  stocked = true;
  void startWorker();
  const clubs = new Set<string>();
  function stockClubs() {
    const mine = knownMe.get()?.clubs;
    if (mine) keepOnlyClubs(mine.map(({ tag }) => tag));
    for (const { club } of mine?.filter(({ club }) => !clubs.has(club)) ?? []) {
      clubs.add(club);
      keepClub(club).catch(() => clubs.delete(club));
    }
  }
  async function stockRules() {
    const last = fromQuery(local.read("score-game", "")) ?? TEN_TURNS;
    const games = [last, ...savedRules(), TEN_TURNS, ...PRESETS.map((preset) => ({ preset }))];
    // What fails is asked for again at the next welcome. What is kept costs no request.
    for (const game of games) await keepRules(game).catch(() => undefined);
  }
  knownMe.subscribe(stockClubs);
  knownMe.subscribe(stockRules);
  session.welcomes.listen(stockRules);
  stockClubs();
  void stockRules();
}

/** For a club's own page, which has the club at hand. */
export function prepareClubForOffline(link: string, club: ClubView): Promise<void> {
  prepareForOffline();
  return keepClub(link, club);
}
