import { useState } from "react";
import { ShareLink } from "@/features/clubs/ShareLink";
import { innkeeperWords } from "@/features/innkeeper/words";
import { listOf } from "@/kit/i18n/format";
import { PageLink } from "@/kit/navigation/PageLink";
import { Button, Dialog, isolate, Name, Parchment } from "@/kit/ui";
import type { LedgerClub } from "@/protocol";
import { LetKeeperIn } from "./LetKeeperIn";

export function Clubs({ clubs }: { clubs: LedgerClub[] }) {
  const words = innkeeperWords().clubs;
  return (
    <Parchment title={words.title}>
      {clubs.length === 0 && <p className="small-print centred">{words.none}</p>}
      <ul className="plain-list ledger-lines">
        {clubs.map((club) => (
          <Club key={club.club} club={club} />
        ))}
      </ul>
    </Parchment>
  );
}

function Club({ club }: { club: LedgerClub }) {
  const words = innkeeperWords().clubs;
  const [open, setOpen] = useState<"link" | "keeper">();
  const close = () => setOpen(undefined);
  const keepers = club.members.filter(({ keeper }) => keeper).map(({ name }) => isolate(name));
  return (
    <li>
      <p>
        <PageLink to={`c/${club.club}`}>
          <Name>{club.name}</Name>
        </PageLink>{" "}
        <small>{words.keptBy(listOf(keepers))}</small>
      </p>
      <div className="button-row">
        <Button icon="share" onClick={() => setOpen("link")}>
          {words.link}
        </Button>
        <Button icon="crown" onClick={() => setOpen("keeper")}>
          {words.keeper}
        </Button>
      </div>
      <Dialog open={open === "link"} title={<Name>{club.name}</Name>} onClose={close}>
        <ShareLink link={club.club} />
      </Dialog>
      <Dialog open={open === "keeper"} title={words.keeper} onClose={close}>
        <LetKeeperIn club={club} />
      </Dialog>
    </li>
  );
}
