import { PageLink } from "@/kit/navigation/PageLink";
import type { RoadView, Settlement } from "@/protocol";
import { Icon, Parchment, Text } from "@/kit/ui";
import { character, roadWords } from "@/features/regulars/words";

export function told({ regular, outcome, coins }: Settlement): string {
  const words = roadWords();
  const result = {
    won: words.won(coins),
    lost: words.lost(-coins),
    walked_out: `${words.walkedOut} ${words.lost(-coins)}`,
    called_off: words.calledOff,
  };
  return `${words.lastGame(character(regular).name)} ${result[outcome]}`;
}

/** Only these are news on the road: any other result was shown at the table. */
export function wasCutShort({ outcome }: Settlement): boolean {
  return outcome === "walked_out" || outcome === "called_off";
}

/** A game that is still on, or was cut short. It stays in sight however far the road is scrolled. */
export function News({ road: { stake, last } }: { road: RoadView }) {
  const words = roadWords();
  if (stake) {
    return (
      <Parchment className="road-news stack centred">
        <p>{words.stillPlaying(character(stake.regular).name)}</p>
        <PageLink to={`r/${stake.table}`} className="button button-brass">
          <Icon name="chair" />
          <Text>{words.resume}</Text>
        </PageLink>
      </Parchment>
    );
  }
  if (!last || !wasCutShort(last)) return null;
  return (
    <Parchment className="road-news centred">
      <p role="status">{told(last)}</p>
    </Parchment>
  );
}
