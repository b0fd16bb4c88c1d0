// Games that have no table: begun while the tavern was away, or carried on from a table's entries.
import type { Game } from "@/features/houseRules/game";
import { gameOf } from "@/features/houseRules/houseRules";
import { randomHex } from "@/kit/browser/random";
import { navigate } from "@/kit/navigation/router";
import { player } from "@/kit/net/identity";
import { Refused } from "@/kit/net/link";
import { MOST_SEATS, ownSeat, seatsOf } from "@/kit/net/state";
import { session } from "@/kit/server/connection";
import type { FarkleState } from "@/protocol";
import { keptClubs } from "../away/clubs";
import { keptGames, keptTables, type KeptGame, type KeptTable } from "../book/kept";
import { onThisPhone, type Written } from "../book/onThisPhone";
import { rulesAtHand } from "../book/rulebooks";
import { asAllTyped, replay } from "../rules/replay";
import { everyone } from "../rules/sheet";
import { stateOf } from "../rules/view";
import { awayWords } from "../words";

/** The id of the player who owns every seat of such a game. */
export const SCORER = "scorer";
/**
 * How many games stay stored after the tavern has received them. Unsent games are never dropped.
 */
const MOST_HANDED_IN = 3;

function newGameId(): string {
  return `g0-${randomHex(6)}`;
}

function open(id: string, game: KeptGame): void {
  const handedIn = Object.entries(keptGames.all()).filter(
    ([, { receipt }]) => receipt && !receipt.club_refusal,
  );
  for (const [old] of handedIn.slice(0, -MOST_HANDED_IN)) keptGames.change(old, () => undefined);
  keptGames.change(id, () => game);
  navigate(`pad/${id}`);
}

export function newSeat(name: string, place: number) {
  return { id: `s${place + 1}`, name, crest: place % MOST_SEATS };
}

export interface Company {
  names: string[];
  /** The scorer's own place among them, or -1. */
  own: number;
  club?: KeptGame["club"];
}

/** Throws `Refused` if this browser has never had these rules from the tavern. */
export function startAlone(game: Game, { names, own, club }: Company): void {
  const rules = rulesAtHand(game);
  if (!rules || rules.rules.dice_budget) throw new Refused("needs_tavern", awayWords().noRules);
  const players = names.map(newSeat);
  const log = { ...rules, started: Date.now(), players, moves: [] };
  open(newGameId(), {
    game: gameOf(game),
    log,
    ownSeat: players[own]?.id,
    begunBy: player.mark(),
    club: club && { tag: club.tag, name: club.name },
    written: log.started,
  });
}

function clubOf({ club_tag: tag, club_name: name = "" }: FarkleState): KeptGame["club"] {
  return tag ? { tag, name } : undefined;
}

export function playAgainAlone(state: FarkleState, me: string): void {
  const seats = seatsOf(state).filter((seat) => !seat.bot);
  const own = seats.findIndex((seat) => seat === ownSeat(state, me));
  startAlone(state, { names: seats.map(({ name }) => name), own, club: clubOf(state) });
}

/** The game keeps its id, so it counts once though the table ends it too, or a file is imported. */
export function carryOnAlone(room: string, table: KeptTable): void {
  const { state, log, replayed } = onThisPhone(table);
  // A second copy of one table's game is kept beside the first.
  const id = state.game && !keptGames.all()[state.game] ? state.game : newGameId();
  open(id, {
    newId: id === state.game ? undefined : state.game,
    game: gameOf(state),
    log: { ...log, moves: asAllTyped(replayed) },
    ownSeat: state.players.find((seat) => seat.owner === table.me && !seat.for_another)?.id,
    begunBy: table.me === session.view.get().me ? player.mark() : undefined,
    // A keeper enters a tournament's result, which is how the club gets that game.
    club: state.fixture ? undefined : clubOf(state),
    written: table.written,
    finished: state.phase === "finished",
  });
  keptTables.change(room, () => undefined);
  // The door leads to this game now, and lists its table only while that is open.
  if (player.lastRoom() === room) player.keepLastRoom("");
}

const cache = new WeakMap<KeptGame, Written>();

export function writtenAlone(id: string, kept: KeptGame): Written {
  if (!cache.has(kept)) {
    const { game, log, club } = kept;
    const replayed = replay(log);
    const members = keptClubs().find(({ tag }) => tag === club?.tag)?.members;
    const table: FarkleState = {
      ...game,
      kind: "farkle",
      phase: "playing",
      game: kept.newId ?? id,
      host: SCORER,
      step: replayed.steps,
      seed_hash: "",
      target: log.rules.target,
      real_dice: true,
      club_tag: club?.tag,
      club_name: club?.name,
      waiting_for: [],
      winners: [],
      turn: { dice: [], aside: [], points: 0, options: [] },
      // A bot's turns are typed like anyone's, since there is no server to throw for it.
      players: everyone(log).map(({ id, name, crest }) => {
        const seat = { owner: SCORER, for_another: id !== kept.ownSeat, connected: true };
        // The tavern will know members by their names too. Anyone else is marked as a guest.
        const member = members?.find((each) => each.toLowerCase() === name.toLowerCase());
        return { id, name, crest, member, ...seat, score: 0, out: false, wins: 0 };
      }),
    };
    cache.set(kept, { log, replayed, state: stateOf(table, replayed) });
  }
  return cache.get(kept)!;
}
