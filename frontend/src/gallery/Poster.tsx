import { FarkleTable } from "@/games/farkle/study";
import { Room } from "@/kit/scene";
import { farkle, turn } from "@/testing/fixtures";

const state = farkle({
  players: [],
  turn: turn("515436", { 1: 100, 5: 50, 15: 150, 55: 100, 155: 200 }),
});

/** The picture that goes with a link pasted into a chat, at 1200 by 630. */
export function Poster() {
  return (
    <Room>
      <div style={{ position: "absolute", top: -135, left: 390, width: 900 }}>
        <FarkleTable state={state} />
      </div>
      <div style={{ position: "absolute", top: 130, left: 44, textShadow: "0 4px 14px #000" }}>
        <h1 style={{ color: "var(--brass-light)", fontSize: 108, lineHeight: 0.95 }}>
          Farkle
          <br />
          Tavern
        </h1>
        <p style={{ fontSize: 40 }}>Pull up a chair.</p>
      </div>
    </Room>
  );
}
