import type { GameRecord } from "@/protocol";
import { download } from "@/kit/browser/download";
import { bookWords } from "@/games/farkle/study";
import { Button, Icon, Words } from "@/kit/ui";
import { reviewWords } from "@/features/backRoom/words";
import type { Finding } from "./checks";
import { Folded } from "../report/Folded";
import "./check.css";

const ICONS = { passed: "check", failed: "close", skipped: "minus" } as const;
const ID = "dice-check";

/** The very record that was checked, not a second answer from the server. */
function saveRecord(record: GameRecord): void {
  const file = new Blob([`${JSON.stringify(record, null, 1)}\n`], { type: "application/json" });
  download(file, `farkle-${record.game}.json`);
}

function Said({ finding: { text, quote } }: { finding: Finding }) {
  return (
    <>
      <Words>{text}</Words> {quote && <bdi lang="en">{quote}</bdi>}
    </>
  );
}

function firstFailure(findings: Finding[]): Finding | undefined {
  return findings.find(({ outcome }) => outcome === "failed");
}

function showWorkings(): void {
  const fold = document.getElementById(ID);
  fold?.setAttribute("open", "");
  fold?.querySelector("summary")?.focus();
  fold?.scrollIntoView({ block: "nearest" });
}

/** The outcome in a line, which leads to the workings. */
export function CheckBadge({ findings }: { findings: Finding[] }) {
  const words = reviewWords().check;
  const failure = firstFailure(findings);
  const sound = findings.some(({ byHand }) => byHand) ? bookWords().check.partly : words.sound;
  return (
    <div className="check-badge" role={failure && "alert"} data-failed={failure && ""}>
      <button onClick={showWorkings}>
        <Icon name={failure ? "close" : "check"} />
        <span>
          <b>{failure ? `${words.broken}. ` : sound}</b>
          {failure && <Said finding={failure} />}
        </span>
      </button>
    </div>
  );
}

export function DiceCheck({ record, findings }: { record: GameRecord; findings: Finding[] }) {
  const words = reviewWords().check;
  return (
    <Folded id={ID} title={words.title} open={Boolean(firstFailure(findings))}>
      <ul className="plain-list findings">
        {findings.map((finding) => (
          <li key={finding.text} data-outcome={finding.outcome}>
            <Icon name={ICONS[finding.outcome]} />
            <p>
              <span className="sr-only">{words.outcomes[finding.outcome]}: </span>
              <Said finding={finding} />
            </p>
          </li>
        ))}
      </ul>
      <h3>{words.limits}</h3>
      <ul className="small-print check-limits">
        {words.limitsList.map((limit) => (
          <li key={limit}>{limit}</li>
        ))}
      </ul>
      <details className="fold check-workings">
        <summary>{words.workings}</summary>
        <dl>
          <dt>{words.seedLabel}</dt>
          <dd>
            <code translate="no">{record.seed}</code>
          </dd>
          <dt>{words.hashLabel}</dt>
          <dd>
            <code translate="no">{record.seed_hash}</code>
          </dd>
        </dl>
      </details>
      <Button variant="brass" icon="download" onClick={() => saveRecord(record)}>
        {words.download}
      </Button>
    </Folded>
  );
}
