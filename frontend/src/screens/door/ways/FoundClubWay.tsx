import { useState } from "react";
import { Way } from "./Way";
import { t } from "@/kit/i18n";
import { Icon } from "@/kit/ui";
import { LazyFoundClub } from "@/features/clubs/LazyFoundClub";

/** A notice for the door's board. `name` is the visitor's own. */
export function FoundClubWay({ name }: { name: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Way name={t.clubWays.found} about={t.clubWays.about} onClick={() => setOpen(true)}>
        <Icon name="crown" />
      </Way>
      {open && <LazyFoundClub name={name} onClose={() => setOpen(false)} />}
    </>
  );
}
