import { useEffect, useMemo, type ComponentType } from "react";
import { useWatching } from "./watching";
import { useFirstLook } from "@/features/entering/preview";
import { t } from "@/kit/i18n";
import { useKeptTable } from "@/games";
import { AtTable } from "./AtTable";
import { useTitle } from "@/kit/navigation/useTitle";
import { linkTo, session, useView } from "@/kit/server/connection";
import { Waiting } from "@/kit/ui/Waiting";
import type { Absence } from "@/kit/net/session";

interface TablePageProps {
  room: string;
  Door: ComponentType<{ room: string; absence: Absence }>;
}

/** An invitation link: the table for whoever has a place at it, and its `Door` for anyone else. */
export function TablePage({ room, Door }: TablePageProps) {
  const view = useView();
  const kept = useKeptTable(room);
  const { me, state } = kept ?? view;
  const link = useMemo(() => linkTo(room, me), [room, me]);
  const firstLook = useFirstLook();
  // It stands in for the first welcome only: after that, the player may sign in as someone else.
  const absence = view.absence ?? (firstLook?.stranger && !view.me ? "stranger" : undefined);
  const returning = useWatching(room, { ...view, absence });
  useEffect(() => session.visit(room), [room]);
  useTitle(`${t.app.lobby.table} ${room}`);

  if (view.room !== room) return <Waiting />;
  if (state) return <AtTable key={room} link={link} state={state} />;
  if (absence && !returning) return <Door room={room} absence={absence} />;
  return <Waiting />;
}
