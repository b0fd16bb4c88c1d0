import { useEffect, useState } from "react";
import { navigate } from "@/kit/navigation/router";
import { useTitle } from "@/kit/navigation/useTitle";
import { session } from "@/kit/server/connection";
import { t } from "@/kit/i18n";
import { fromQuery } from "@/features/houseRules/houseRules";
import { player } from "@/kit/net/identity";
import { Crest, DieFace, Portrait } from "@/kit/scene";
import { useBestScore } from "@/games/farkle";
import { Icon, Parchment } from "@/kit/ui";
import { Note } from "@/kit/ui/Note";
import { NameField } from "@/features/entering/NameField";
import { useTypedName } from "@/features/entering/useTypedName";
import { Facade } from "@/features/facade/Facade";
import { GamesLink } from "../Belongings";
import { PlayBot } from "./PlayBot";
import { PlayTenTurns } from "./PlayTenTurns";
import { Way } from "./Way";
import { WayBack } from "./WayBack";

/** Every way to a game that needs nobody else. */
export default function Alone() {
  const [name, setName] = useTypedName();
  const [chosen, setChosen] = useState<"bot" | "ten turns">();
  const words = t.app.door;
  const best = useBestScore();
  const carried = fromQuery(location.search);
  const start = { name: name.trim(), carried, onClose: () => setChosen(undefined) };
  useEffect(() => session.visit(), []);
  useTitle(words.alone);

  const goTo = (page: string) => () => {
    if (start.name) player.keepName(start.name);
    navigate(page);
  };

  return (
    <Facade
      left={
        <Parchment nailed>
          <NameField name={name} onName={setName} />
        </Parchment>
      }
      right={
        <div className="door-links">
          <WayBack />
          <GamesLink />
        </div>
      }
    >
      <section className="ways" aria-labelledby="alone">
        <h2 id="alone">{words.alone}</h2>
        <Way name={words.daily} about={words.dailyAbout} onClick={goTo("daily")}>
          <Icon name="flame" />
        </Way>
        <Way name={words.regulars} about={words.regularsAbout} onClick={goTo("road")}>
          <Portrait regular="pip" />
          <Portrait regular="nan" />
          <Portrait regular="silas" />
        </Way>
        <Way name={words.bot} about={words.botAbout} onClick={() => setChosen("bot")}>
          <Crest crest={0} bot="novice" />
          <Crest crest={0} bot="steady" />
          <Crest crest={0} bot="master" />
        </Way>
        <Way
          name={words.tenTurns}
          about={best ? words.best(best) : words.tenTurnsAbout}
          onClick={() => setChosen("ten turns")}
        >
          <DieFace face={1} />
          <DieFace face={1} />
          <DieFace face={1} />
        </Way>
        <div className="ways-pair">
          <Note name={words.puzzles} about={words.puzzlesAbout} onClick={goTo("puzzles")} />
          <Note name={words.practice} about={words.practiceAbout} onClick={goTo("practice")} />
        </div>
        <Way name={words.bench} about={words.benchAbout} onClick={goTo("bench")}>
          <Icon name="chart" />
        </Way>
      </section>
      {chosen === "bot" && <PlayBot {...start} />}
      {chosen === "ten turns" && <PlayTenTurns {...start} />}
    </Facade>
  );
}
