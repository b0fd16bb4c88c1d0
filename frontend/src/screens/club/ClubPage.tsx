import { useEffect, useState } from "react";
import { LanguageSwitch } from "@/kit/i18n/language";
import { PageLink } from "@/kit/navigation/PageLink";
import { focusOnArrival, useTitle } from "@/kit/navigation/useTitle";
import { t } from "@/kit/i18n";
import { Dialog, Icon, IconButton, Name } from "@/kit/ui";
import { KeyOffer } from "@/features/comingBack";
import { useMe } from "@/features/player/me";
import { Book } from "./Book";
import { ClubContext, useClub } from "./club";
import { BringInSavedClub } from "./files/BringInSavedClub";
import { borrowName } from "./members/borrowName";
import { KeeperCode } from "./members/KeeperCode";
import { PickName } from "./members/PickName";
import { NoClub } from "./NoClub";
import { useClubPage } from "./reading/useClubPage";
import { ShareLink } from "@/features/clubs/ShareLink";
import { SeasonLine } from "./standings/SeasonLine";
import { Play } from "./tonight/Play";
import { Tables } from "./tonight/Tables";
import { TournamentPage } from "./tournaments/TournamentPage";
import { PastTournaments, RunningTournaments } from "./tournaments/Tournaments";
import { useOnTheWall } from "./tournaments/useOnTheWall";
import { Television } from "./tv/Television";
import { clubWords } from "@/features/clubs/words";
import { useClubManifest } from "./useClubManifest";
import "./club.css";

interface ClubPageProps {
  link: string;
  tv: boolean;
  tournament?: string;
}

/** /c/{club} and /c/{club}/t/{tournament}, each also with /tv. */
export default function ClubPage({ link, ...within }: ClubPageProps) {
  const { club, failure } = useClubPage(link);
  if (!club) return <NoClub failure={failure} />;
  return (
    <ClubContext value={club}>
      <ClubScreen {...within} />
    </ClubContext>
  );
}

function ClubScreen({ tv, tournament }: Omit<ClubPageProps, "link">) {
  const onTheWall = useOnTheWall();
  const id = tournament ?? (tv ? onTheWall : undefined);
  if (id) return <TournamentPage key={id} id={id} tv={tv} />;
  return tv ? <Television /> : <Home />;
}

function Home() {
  const { link, view, you } = useClub();
  const [sharing, setSharing] = useState(false);
  const words = clubWords();
  useTitle(view.name);
  useClubManifest(link);
  useEffect(() => {
    if (you) borrowName(view.tag, you.name);
  }, [view.tag, you]);

  return (
    <main className="club">
      <header className="club-bar">
        <PageLink
          to=""
          className="button button-round"
          aria-label={t.app.frontDoor}
          title={t.app.frontDoor}
        >
          <Icon name="door" />
        </PageLink>
        <div className="board club-sign">
          <h1 tabIndex={-1} ref={focusOnArrival}>
            <Name>{view.name}</Name>
          </h1>
          <SeasonLine />
        </div>
        <IconButton icon="share" label={words.share.title} onClick={() => setSharing(true)} />
      </header>
      <div className="club-tonight">
        <RunningTournaments />
        {you ? <Play you={you} onShare={() => setSharing(true)} /> : <PickName />}
        <Tables />
        <PastTournaments />
        {you?.keeper && <KeepersKey />}
      </div>
      <Book />
      <footer className="club-foot">
        <LanguageSwitch />
      </footer>
      <Dialog open={sharing} title={words.share.title} onClose={() => setSharing(false)}>
        <ShareLink link={link} />
      </Dialog>
      <KeeperCode />
      {you?.keeper && <BringInSavedClub />}
    </main>
  );
}

/** Only a keeper's page fetches their profile, to see whether they have a key. */
function KeepersKey() {
  useMe();
  return <KeyOffer />;
}
