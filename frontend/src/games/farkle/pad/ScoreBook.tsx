import type { ReactNode } from "react";
import { useScene } from "../animation/useScene";
import { FarkleScreen } from "../screen/FarkleScreen";
import { useTurn } from "../turn/useTurn";
import type { TableProps } from "@/kit/net/link";
import type { FarkleState } from "@/protocol";
import { Strip } from "@/kit/tabletop/controls/Strip";
import type { Slots } from "@/kit/tabletop/frame/slots";
import { usePad } from "./keys/usePad";
import { BigSheet } from "./sheet/BigSheet";
import { SkipTurn } from "./SkipTurn";
import { Standings } from "./Standings";
import { Tools } from "./Tools";
import { useWay } from "./useWay";
import "./scorebook.css";

interface ScoreBookProps extends TableProps<FarkleState>, Slots {
  /** There is no table, and so no dice but real ones. */
  alone?: boolean;
  /** What is only on this device. */
  mark?: ReactNode;
  /** Why play can't go on, should the turn not be one that is typed. */
  stopped?: string | false;
}

/** The usual screen, with a pad for whoever writes a turn in. */
export function ScoreBook({ alone, mark, stopped, ...props }: ScoreBookProps) {
  const { link, bigScreen } = props;
  const me = bigScreen ? "" : link.me;
  const shown = useScene(link, props.state);
  const { scene } = shown;
  const { state } = scene;
  const entering = useWay(link.room, state, me);
  const open = !state.paused && scene.moment?.type !== "won";
  const typing = open && entering.seat && entering.way !== "server";
  const turn = useTurn(link, scene, typing ? entering.seat!.owner : me);
  const pad = usePad(link, scene, turn, typing ? entering.way : "server");
  return (
    <FarkleScreen
      {...props}
      shown={shown}
      turn={turn}
      pad={pad}
      subtitle={mark}
      standings={
        bigScreen ? (
          <BigSheet link={link} scene={scene} />
        ) : (
          pad && (
            <Standings
              state={state}
              atStake={turn.atStake}
              lines={shown.lines}
              byFaces={entering.way === "faces"}
            />
          )
        )
      }
      skipTurn={<SkipTurn link={link} state={state} />}
      tools={
        !bigScreen &&
        state.phase !== "finished" && (
          <>
            <Tools {...{ link, scene, entering, alone }} />
            <div role="status" className="pad-stopped">
              {stopped && !pad && <Strip text={stopped} />}
            </div>
          </>
        )
      }
    />
  );
}
