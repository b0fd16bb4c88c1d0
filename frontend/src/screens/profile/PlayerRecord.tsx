import { PageLink } from "@/kit/navigation/PageLink";
import { t } from "@/kit/i18n";
import type { Me } from "@/protocol";
import { mean, progressIn } from "@/features/history/progress";
import { useMyGames } from "@/features/player/myGames";
import { Icon, Parchment, Text } from "@/kit/ui";
import { FigureList } from "@/kit/ui/FigureList";
import { profileWords } from "@/features/player/words";

export function PlayerRecord({ me }: { me: Me }) {
  const words = profileWords().record;
  const listed = useMyGames(me).answer;
  const { played, wins, games } = listed ?? me;
  const accuracies = progressIn(games).graded.map(({ accuracy }) => accuracy);
  const drills = games.flatMap(({ grade }) => grade?.mistakes ?? []).filter((one) => !one.solved);
  const figures: [string, number][] = [
    [words.games, played],
    [words.wins, wins],
  ];
  if (accuracies.length) figures.push([words.accuracy, Math.round(mean(accuracies))]);
  if (drills.length) figures.push([words.drills, drills.length]);
  if (played === 0 && games.length === 0) return null;
  return (
    <Parchment title={words.title} className="stack">
      <FigureList className="profile-figures" figures={figures} />
      <PageLink to="games" className="button">
        <Icon name="chart" />
        <Text>{t.app.door.pastGames}</Text>
      </PageLink>
    </Parchment>
  );
}
