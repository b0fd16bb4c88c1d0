import { randomHex } from "@/kit/browser/random";
import { local } from "@/kit/browser/storage";
import type { State } from "@/protocol";
import { isSeated } from "./state";
import type { Session } from "./session";

const KEY = "entropy";
export const MOST_REMEMBERED = 300;

/** What this browser mixed into the dice of the game with this seed hash. */
export function myEntropy(seedHash: string): string | undefined {
  return remembered().find(([hash]) => hash === seedHash)?.[1];
}

export function freshEntropy(): string {
  return randomHex(16);
}

/** Mixes this device's randomness into each game, after the server has committed to its seed. */
export class EntropyMixer {
  private seen = "";
  private entropy = "";

  constructor(private readonly session: Session) {
    session.updates.listen(({ state, events }) => {
      const { me } = session.view.get();
      // Whoever leaves takes their entropy with them, and may come back to the same seed.
      if (events.some((event) => event.type === "joined" && event.player === me)) this.seen = "";
      if (!betweenGames(state) || !isSeated(state, me) || this.seen === me + state.seed_hash)
        return;
      this.seen = me + state.seed_hash;
      this.entropy = myEntropy(state.seed_hash) ?? freshEntropy();
      // If the game starts before this arrives, it lacks our randomness, and its review says so.
      this.mix("stir").catch(() => undefined);
    });
  }

  start(): Promise<void> {
    return this.mix("start");
  }

  private async mix(type: "stir" | "start"): Promise<void> {
    const seedHash = this.session.view.get().state?.seed_hash;
    const entropy = this.entropy || freshEntropy();
    const answer = await this.session.request({ type, entropy });
    if (answer.type !== "update" || answer.state.seed_hash !== seedHash) return;
    if (type === "start" || betweenGames(answer.state)) remember(seedHash, entropy);
  }
}

function betweenGames({ phase }: State): boolean {
  return phase === "lobby" || phase === "finished";
}

function remembered(): [string, string][] {
  return local.read<[string, string][]>(KEY, []).filter((entry) => Array.isArray(entry));
}

function remember(seedHash: string, entropy: string): void {
  const others = remembered().filter(([hash]) => hash !== seedHash);
  local.write(KEY, [...others, [seedHash, entropy]].slice(-MOST_REMEMBERED));
}
