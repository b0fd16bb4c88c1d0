import { useEffect } from "react";
import { PageLink } from "@/kit/navigation/PageLink";
import { focusOnArrival, useTitle } from "@/kit/navigation/useTitle";
import { session } from "@/kit/server/connection";
import { explain } from "@/kit/server/refusals";
import { Waiting } from "@/kit/ui/Waiting";
import { ClosedDoor } from "@/features/facade/ClosedDoor";
import { t } from "@/kit/i18n";
import { Icon, useTapGuard } from "@/kit/ui";
import { News } from "./News";
import { Purse } from "./Purse";
import { RegularSheet } from "./seat/RegularSheet";
import { Taverns } from "./Taverns";
import { useRoad } from "@/features/regulars/useRoad";
import { character, roadWords } from "@/features/regulars/words";
import "./road.css";

/** The whole road or, given a regular's id, the seat across from them. */
export default function RoadPage({ regular: id }: { regular?: string }) {
  const { journey, failure, refresh } = useRoad();
  const regular = journey?.regulars.find((each) => each.id === id);
  const words = roadWords();
  // A second tap on a face would hit the next screen's button, which puts down a stake.
  const guard = useTapGuard(journey && (id ?? "road"));
  useEffect(() => session.visit(), []);
  useTitle(regular ? character(regular.id).name : t.app.door.regulars);

  if (!journey) {
    return failure ? <ClosedDoor title={t.app.door.noEntry} why={explain(failure)} /> : <Waiting />;
  }
  if (id && !regular) return <ClosedDoor title={t.app.door.noPage} why={t.app.door.noPageWhy} />;
  const { road } = journey;
  return (
    <main className="road" key={id} {...guard}>
      <header className="road-bar">
        <PageLink
          to={regular ? "road" : "alone"}
          className="button button-round"
          aria-label={regular ? words.toRoad : t.app.door.alone}
        >
          <Icon name="back" />
        </PageLink>
        <h1 tabIndex={-1} ref={focusOnArrival}>
          {t.app.door.regulars}
        </h1>
        <p className="road-coins" role="img" aria-label={words.inPurse(road.purse)}>
          <Icon name="coins" />
          <b>{road.purse}</b>
        </p>
      </header>
      {(road.stake || !regular) && <News road={road} />}
      {regular ? (
        <RegularSheet regular={regular} journey={journey} onRefused={refresh} />
      ) : (
        <>
          <p className="road-about">
            {`${road.next ? words.about : words.allBeaten} ${words.playMoney}`}
          </p>
          <Taverns journey={journey} />
          <Purse road={road} />
        </>
      )}
    </main>
  );
}
