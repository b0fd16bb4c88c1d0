import { tournamentWords } from "@/features/tournaments/words";
import { useLatest, useRead } from "@/kit/net/useRead";
import type { TournamentTable, TournamentView } from "@/protocol";
import { useClub } from "../club";

export interface TournamentProps {
  tournament: TournamentView;
}

/** One that is being played comes over the club's socket. An older one is read. */
export function useTournament(id: string): TournamentView | undefined {
  const { link, version, tournaments } = useClub();
  const heard = tournaments[id];
  const path = heard ? undefined : `api/v1/clubs/${link}/tournaments/${id}`;
  const read = useLatest(useRead<TournamentView>(path, { version }));
  return heard ?? read.answer;
}

/** The round that people are at, or are to go to. */
export function presentRound({ phase, round }: TournamentView): number {
  return phase === "waiting" ? round + 1 : round;
}

export function presentTables({ next_tables, tables }: TournamentView): TournamentTable[] {
  return next_tables ?? tables;
}

export function roundName({ rounds }: TournamentView, number: number): string {
  const words = tournamentWords();
  return number > rounds ? words.final : words.roundOf(number, rounds);
}

export function stageOf(tournament: TournamentView): string {
  const words = tournamentWords();
  const round = roundName(tournament, presentRound(tournament));
  return { waiting: words.next(round), playing: round, finished: words.finished }[tournament.phase];
}

export function hasAnotherDraw({ round, rounds, final }: TournamentView): boolean {
  return round < rounds + Number(final > 0);
}

/** Those who are in the next draw. */
export function entrantsOf({ standings }: TournamentView): string[] {
  return standings.filter(({ left }) => !left).map(({ member }) => member);
}

/** A table's people in the order of play, with their scores as they stand. */
export function useSeats(tournament: TournamentView, table: TournamentTable) {
  const nameOf = useNames(tournament);
  const live = useClub().view.at_tables.find(({ room, playing }) => room === table.room && playing);
  return table.members.map((member, place) => {
    const name = nameOf(member);
    const result = table.scores?.find((each) => each.member === member);
    if (table.scores || !live) return { member, name, points: result?.points, won: result?.won };
    // Someone who is renamed or merged keeps their old name at the table.
    const isRenamed = !live.players.includes(name) && live.players.length === table.members.length;
    return { member, name, points: live.scores[isRenamed ? place : live.players.indexOf(name)] };
  });
}

export function useNames({ standings }: TournamentView): (member: string) => string {
  const names = new Map(useClub().view.members.map(({ id, name }) => [id, name]));
  for (const { member, name } of standings) names.set(member, name);
  return (member) => names.get(member) ?? "?";
}
