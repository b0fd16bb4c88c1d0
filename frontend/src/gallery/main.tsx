import { createRoot } from "react-dom/client";
import { IconButton, Parchment } from "@/kit/ui";
import { GameView } from "@/games";
import { loadLanguage } from "@/kit/i18n";
import type { TableLink } from "@/kit/net/link";
import type { State, Update } from "@/protocol";
import { Crest, CRESTS, Room } from "@/kit/scene";
import { AllDice } from "./AllDice";
import { EXHIBITS, type Exhibit } from "./exhibits";
import { rulebookOf } from "@/testing/fixtures";
import { Poster } from "./Poster";

const root = createRoot(document.getElementById("root")!);
const query = new URLSearchParams(location.search);

function exhibit({ state, then, me = "a", lifted, bigScreen }: Exhibit) {
  const later = (action: () => void) => {
    const timer = setTimeout(action, 100);
    return () => clearTimeout(timer);
  };
  const link: TableLink = {
    room: "KXQ7MD",
    me,
    now: Date.now,
    send: async (command) => console.info(command),
    lift: () => {},
    advise: () => Promise.reject(new Error("The gallery has no server.")),
    recall: async () => ({ type: "tale", cause: "", seq: 1, moves: [] }),
    onLifted: (listener) =>
      later(
        () =>
          lifted &&
          listener({
            type: "lifted",
            player: state.waiting_for[0]!,
            dice: lifted,
            step: state.step,
          }),
      ),
    onUpdate: (listener) =>
      later(() => {
        if (!then) return;
        listener({
          type: "update",
          room: link.room,
          seq: 2,
          cause: null,
          ...then,
        } satisfies Update);
        draw(then.state);
      }),
  };
  const menu = (
    <>
      <IconButton icon="chat" label="Chat" />
      <IconButton icon="menu" label="All exhibits" onClick={() => (location.search = "")} />
    </>
  );
  function draw(shown: State) {
    const props = { link, menu, bigScreen };
    root.render(
      <Room>
        <GameView state={shown} {...props} />
      </Room>,
    );
  }
  draw(state);
}

function Catalogue() {
  return (
    <Room>
      <Parchment title="Gallery" style={{ maxWidth: "40rem", margin: "0 auto" }}>
        {Array.from({ length: CRESTS }, (_, crest) => (
          <Crest key={crest} crest={crest} size={52} />
        ))}
        {(["novice", "steady", "master"] as const).map((bot) => (
          <Crest key={bot} crest={0} bot={bot} size={52} />
        ))}
        <ul style={{ columns: "12rem" }}>
          {[...Object.keys(EXHIBITS), "dice", "poster"].map((name) => (
            <li key={name}>
              <a href={`?show=${name}`}>{name}</a>
            </li>
          ))}
        </ul>
      </Parchment>
    </Room>
  );
}

// All that a game asks over HTTP is its rules.
window.fetch = async (_, request) => Response.json(rulebookOf(JSON.parse(String(request?.body))));
await loadLanguage([query.get("lang") ?? "en"]);
const name = query.get("show") ?? "";
if (EXHIBITS[name]) exhibit(EXHIBITS[name]);
else if (name === "dice") root.render(<AllDice />);
else root.render(name === "poster" ? <Poster /> : <Catalogue />);
