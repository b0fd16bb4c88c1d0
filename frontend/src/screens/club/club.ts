import { createContext, use } from "react";
import type { Command } from "@/kit/net/link";
import type {
  Champion,
  ClubAnswer,
  ClubView,
  SeasonView,
  Standing,
  TournamentView,
} from "@/protocol";
import { clubWords } from "@/features/clubs/words";

type WithoutClub<Each> = Each extends { club: string } ? Omit<Each, "club"> : never;
export type ClubCommand = WithoutClub<Command>;

/** What every part of a club's page knows. */
export interface Club {
  /** The key in its address. */
  link: string;
  view: ClubView;
  you?: Standing;
  /** By id, those that the socket tells of. */
  tournaments: Record<string, TournamentView>;
  /** Changes whenever what was fetched beside the view may be out of date. */
  version: string;
  /** The server could not be asked just now, so this is how the club last stood. */
  stale: boolean;
  /** Resolves once the view shows the outcome. Rejects with `Refused`. */
  act(command: ClubCommand): Promise<ClubAnswer>;
}

export const ClubContext = createContext<Club | undefined>(undefined);

export function useClub(): Club {
  return use(ClubContext)!;
}

export function seasonName({ name, number }: Pick<SeasonView, "name" | "number">): string {
  return name ?? clubWords().season.numbered(number);
}

export function championsOf({ champion, champion_name, shared_by }: SeasonView): Champion[] {
  return shared_by ?? (champion ? [{ member: champion, name: champion_name! }] : []);
}

export function presentSeason(view: ClubView): SeasonView {
  return view.seasons.at(-1)!;
}
