import { PageLink } from "@/kit/navigation/PageLink";
import { t } from "@/kit/i18n";
import type { Me } from "@/protocol";
import { mean, progressIn } from "@/features/history/progress";
import { useMyGames } from "@/features/player/myGames";
import { Icon, Parchment, Text } from "@/kit/ui";
import { profileWords } from "@/features/player/words";

export function PlayerRecord({ me }: { me: Me }) {
  const words = profileWords().record;
  const listed = useMyGames(me).answer;
  const { played, wins, games } = listed ?? me;
  const accuracies = progressIn(games).graded.map(({ accuracy }) => accuracy);
  const drills = games.flatMap(({ grade }) => grade?.mistakes ?? []).filter((one) => !one.solved);
  const figures = [
    [words.games, played],
    [words.wins, wins],
    ...(accuracies.length ? [[words.accuracy, Math.round(mean(accuracies))]] : []),
    ...(drills.length ? [[words.drills, drills.length]] : []),
  ];
  if (played === 0 && games.length === 0) return null;
  return (
    <Parchment title={words.title} className="stack">
      <dl className="profile-figures">
        {figures.map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <PageLink to="games" className="button">
        <Icon name="chart" />
        <Text>{t.app.door.pastGames}</Text>
      </PageLink>
    </Parchment>
  );
}
