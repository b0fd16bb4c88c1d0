import { useState } from "react";
import { clubWords } from "@/features/clubs/words";
import { Button } from "@/kit/ui";
import { ActDialog } from "../ActDialog";
import { useClub } from "../club";

const POWERS = ["detach_table", "close_table"] as const;

/** What a keeper can do to any of the club's tables, without a place at it. */
export function TablePowers({ room }: { room: string }) {
  const { act } = useClub();
  const [power, setPower] = useState<(typeof POWERS)[number]>();
  const words = clubWords().keepTable;
  return (
    <>
      <details className="fold">
        <summary>{words.title}</summary>
        <div className="button-row">
          {POWERS.map((each) => (
            <Button key={each} onClick={() => setPower(each)}>
              {words[each].action}
            </Button>
          ))}
        </div>
      </details>
      {power && (
        <ActDialog
          final
          title={words[power].action}
          action={words[power].action}
          onAct={() => act({ type: power, room })}
          onClose={() => setPower(undefined)}
        >
          <p>{words[power].about}</p>
        </ActDialog>
      )}
    </>
  );
}
