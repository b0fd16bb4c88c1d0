import { lazy, Suspense } from "react";
import { ComingBack } from "@/features/comingBack";
import { useWelcomeBackCount } from "@/features/comingBack/arrival";
import { KnockAlert } from "@/features/innkeeper";
import { ClosedDoor } from "@/features/facade/ClosedDoor";
import { FrontDoor } from "@/screens/door/FrontDoor";
import { Invitation } from "@/screens/door/Invitation";
import { WithFriends } from "@/screens/door/ways/WithFriends";
import { t } from "@/kit/i18n";
import { Room } from "@/kit/scene";
import { useLanguage } from "@/kit/i18n/language";
import { useRoute } from "@/kit/navigation/router";
import { Notifications } from "@/kit/server/Notifications";
import { PadPage } from "@/screens/pad/PadPage";
import { TablePage } from "@/screens/table/TablePage";
import { ErrorBoundary, Waiting } from "@/kit/ui/Waiting";

const Alone = lazy(() => import("@/screens/door/ways/Alone"));
const BenchPage = lazy(() => import("@/screens/bench/BenchPage"));
const BigScreen = lazy(() => import("@/screens/table/tv/BigScreen"));
const ClubPage = lazy(() => import("@/screens/club/ClubPage"));
const DailyPage = lazy(() => import("@/screens/daily/DailyPage"));
const EnterTvCode = lazy(() => import("@/screens/club/tv/EnterTvCode"));
const GamesPage = lazy(() => import("@/screens/review/games/GamesPage"));
const InnkeeperPage = lazy(() => import("@/screens/innkeeper/InnkeeperPage"));
const PracticePage = lazy(() => import("@/screens/practice/PracticePage"));
const ProfilePage = lazy(() => import("@/screens/profile/ProfilePage"));
const PuzzlesPage = lazy(() => import("@/screens/review/puzzles/PuzzlesPage"));
const ReviewPage = lazy(() => import("@/screens/review/replay/ReviewPage"));
const RoadPage = lazy(() => import("@/screens/road/RoadPage"));

export function App() {
  // Everything below is drawn again in a newly chosen language.
  useLanguage();
  const arrivals = useWelcomeBackCount();
  const isBigScreen = useRoute().page === "tv";
  return (
    <Room>
      <ErrorBoundary>
        <Suspense fallback={<Waiting />}>
          <Page key={arrivals} />
        </Suspense>
        {!isBigScreen && <ComingBack />}
        <KnockAlert />
      </ErrorBoundary>
      <Notifications />
    </Room>
  );
}

function Page() {
  const route = useRoute();
  switch (route.page) {
    case "door":
      return <FrontDoor />;
    case "friends":
      return <WithFriends mistyped={route.mistyped} />;
    case "alone":
      return <Alone />;
    case "road":
      return <RoadPage regular={route.regular} />;
    case "table":
      return <TablePage key={route.room} room={route.room} Door={Invitation} />;
    case "pad":
      return <PadPage key={route.game} game={route.game} />;
    case "tv":
      return <BigScreen key={route.room} room={route.room} />;
    case "club":
      return <ClubPage key={route.link} {...route} />;
    case "tv-code":
      return <EnterTvCode />;
    case "review":
      return <ReviewPage key={route.game} game={route.game} />;
    case "games":
      return <GamesPage />;
    case "daily":
      return <DailyPage day={route.day} />;
    case "puzzles":
      return <PuzzlesPage />;
    case "practice":
      return <PracticePage />;
    case "bench":
      return <BenchPage />;
    case "me":
      return <ProfilePage />;
    case "innkeeper":
      return <InnkeeperPage />;
    case "missing":
      return <ClosedDoor title={t.app.door.noPage} why={t.app.door.noPageWhy} />;
  }
}
