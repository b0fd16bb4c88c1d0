import { useState } from "react";
import { isAway } from "@/kit/net/session";
import { session, useView } from "@/kit/server/connection";
import { Refused, type Command } from "@/kit/net/link";
import { getJson } from "@/kit/net/http";
import { player } from "@/kit/net/identity";
import { useAnswer } from "@/kit/net/useRead";
import { randomHex } from "@/kit/browser/random";
import type { ClubAnswer, ClubView } from "@/protocol";
import type { Club, ClubCommand } from "../club";
import { follow, useFollowClub } from "./useFollowClub";

/** After these the link leads nowhere, and the page goes elsewhere. */
const ENDS_THE_LINK = new Set<Command["type"]>(["replace_link", "delete_club"]);

export function isGone(failure: unknown): boolean {
  return failure instanceof Refused && failure.code === "no_such_club";
}

/** The club behind a link. It is read once, and then followed over the socket. */
export function useClubPage(link: string): { club?: Club; failure?: unknown } {
  // An answer kept from an earlier visit could show the club to someone who has lost it since.
  const [visit] = useState(() => randomHex(8));
  const first = useAnswer(["club", link, visit], () =>
    getJson<ClubView>(`api/v1/clubs/${link}`, player.token()),
  );
  const { view = first.answer, lost, tournaments } = useFollowClub(link);
  const stale = isAway(useView());
  const [acts, setActs] = useState(0);
  const [leaving, setLeaving] = useState(false);

  async function act(command: ClubCommand): Promise<ClubAnswer> {
    const endsTheLink = ENDS_THE_LINK.has(command.type);
    setLeaving(endsTheLink);
    const answer = await session.request({ ...command, club: link } as Command).catch((error) => {
      setLeaving(false);
      throw error;
    });
    if (!endsTheLink) {
      await follow(link).catch(() => undefined);
      setActs((count) => count + 1);
    }
    return answer as ClubAnswer;
  }

  if (lost && !leaving) return { failure: new Refused(lost, "") };
  if (!view) return { failure: first.failure };
  const you = view.members.find(({ id }) => id === view.you);
  const version = JSON.stringify([
    acts,
    view.games,
    view.revision,
    view.recounting,
    view.seasons,
    view.members,
  ]);

  return { club: { link, view, you, tournaments, version, stale, act } };
}
