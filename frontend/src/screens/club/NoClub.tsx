import { PageLink } from "@/kit/navigation/PageLink";
import { useTitle } from "@/kit/navigation/useTitle";
import { explain } from "@/kit/server/refusals";
import { Waiting } from "@/kit/ui/Waiting";
import { Facade } from "@/features/facade/Facade";
import { t } from "@/kit/i18n";
import { Refused } from "@/kit/net/link";
import { Parchment } from "@/kit/ui";
import { MyClubs } from "@/features/clubs/MyClubs";
import { isGone } from "./reading/useClubPage";
import { clubWords } from "@/features/clubs/words";

/** A keeper whose link was replaced by another keeper finds the new one listed here. */
export function NoClub({ failure }: { failure: unknown }) {
  const words = clubWords();
  useTitle();
  if (!failure) return <Waiting />;
  const removed = failure instanceof Refused && failure.code === "removed";
  const title = removed ? words.out.title : isGone(failure) ? words.gone : words.unreached;
  return (
    <Facade>
      <Parchment nailed title={title} className="stack">
        <p role="alert" className="centred">
          {removed ? words.out.about : explain(failure)}
        </p>
        <PageLink to="" className="button button-wax button-big">
          {t.app.frontDoor}
        </PageLink>
      </Parchment>
      <MyClubs />
    </Facade>
  );
}
