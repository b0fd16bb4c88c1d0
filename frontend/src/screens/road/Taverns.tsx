import { PageLink } from "@/kit/navigation/PageLink";
import { percent } from "@/kit/i18n/format";
import type { Regular } from "@/protocol";
import { Portrait } from "@/kit/scene";
import { Icon } from "@/kit/ui";
import { standingOf, type Standing } from "@/features/regulars/progress";
import type { Journey } from "@/features/regulars/useRoad";
import { character, roadWords, tavernName } from "@/features/regulars/words";
import "./taverns.css";

/** What each tavern's sign shows. */
const SIGNS: Record<string, string> = {
  wet_goose:
    "M2 10l6-2c1-7 10-5 8 3l-2 9c7-3 13 1 22-5 1 10-5 15-14 15S7 27 9 19l2-8zM3 33q4-3 8 0t8 0 8 0 9 0v3q-5 3-9 0t-8 0-8 0-8 0zM25 3q4 7 0 7t0-7M32 5q4 7 0 7t0-7",
  ferry_bell:
    "M5 2h30v3H22v3c8 2 6 14 11 19v3H7v-3c5-5 3-17 11-19V5H5zM16 32h8a4 4 0 0 1-8 0M2 14l5-5 2 2-5 5zM38 14l-5-5-2 2 5 5z",
  copper_kettle:
    "M11 17C8 0 34 0 31 17c8 7 6 18-1 19H12c-4-1-5-5-5-8L1 15h5l3 5zM14 16h5v-3h4v3h5C29 4 13 4 14 16M11 21v2h21v-2z",
  last_lantern:
    "M17 7a4 4 0 1 1 6 0l8 7h-2l-2 19 3 4H10l3-4-2-19H9zM14 15l2 17h8l2-17zM20 18c5 7 3 12 0 12s-5-5 0-12",
};

/** The four taverns in the order of the road, each with its three regulars. */
export function Taverns({ journey: { taverns, regulars, road } }: { journey: Journey }) {
  return (
    <ol className="plain-list taverns">
      {taverns.map(({ id, target }) => (
        <li key={id} className="board tavern" data-tavern={id}>
          <div className="tavern-sign">
            <svg viewBox="0 0 40 40" aria-hidden="true">
              <path d={SIGNS[id]} fillRule="evenodd" />
            </svg>
            <h2>{tavernName(id)}</h2>
            <small>{roadWords().target(target)}</small>
          </div>
          <ol className="plain-list tavern-seats">
            {regulars
              .filter(({ tavern }) => tavern === id)
              .map((each) => (
                <Seat key={each.id} regular={each} standing={standingOf(each.id, regulars, road)} />
              ))}
          </ol>
        </li>
      ))}
    </ol>
  );
}

function bringIntoView(seat: HTMLElement | null): void {
  seat?.scrollIntoView({ block: "nearest" });
}

function Seat({ regular, standing }: { regular: Regular; standing: Standing }) {
  const words = roadWords();
  return (
    <li data-standing={standing} ref={standing === "next" ? bringIntoView : undefined}>
      <PageLink to={`road/${regular.id}`} aria-current={standing === "next" ? "step" : undefined}>
        <Portrait regular={regular.id} />
        <b>{character(regular.id).name}</b>{" "}
        <span className="tavern-standing">
          {standing === "beaten" && <Icon name="check" />}
          <span>{words.standing[standing]}</span>
        </span>{" "}
        <small title={`${words.stake} · ${words.soundPlayer}`}>
          <Icon name="coins" />
          <span className="sr-only">{`${words.stake} `}</span>
          <span>{regular.stake}</span> <Icon name="crown" />
          <span className="sr-only">{`${words.soundPlayer} `}</span>
          <span>{percent(regular.beaten, 0)}</span>
        </small>
      </PageLink>
    </li>
  );
}
