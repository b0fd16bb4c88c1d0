import { useState } from "react";
import type { TableLink } from "@/kit/net/link";
import { useSecondsLeft } from "@/kit/tabletop/controls/useSecondsLeft";
import { variables } from "@/kit/ui/variables";

/** A ring of fuse that burns down to `until`. Its two halves turn out of sight, one after the other. */
export function Fuse({ link, since, until }: { link: TableLink; since: number; until: number }) {
  const [burnt] = useState(() => link.now() - since);
  const seconds = Math.min(useSecondsLeft(link, until), Math.ceil((until - since) / 1000));
  return (
    <div className="fuse" style={variables({ length: `${until - since}ms`, burnt: `${-burnt}ms` })}>
      <div className="fuse-half" />
      <div className="fuse-half" />
      <div className="fuse-spark" />
      <b role="timer">{seconds}</b>
    </div>
  );
}
