import { isFarkle, type ControlProps } from "../app/table";
import { t } from "../i18n";

/** Hints and listing: the host's to change, and everyone's to see. */
export function TableSettings({ me, state, act }: ControlProps) {
  const words = t.app.lobby;
  const settings = isFarkle(state)
    ? { hints: state.hints, listed: state.listed }
    : { listed: state.listed };
  const names = Object.keys(settings) as ("hints" | "listed")[];
  if (state.host !== me) {
    const sentences = names.map((name) => words[`${name}${settings[name] ? "On" : "Off"}`]);
    return <p className="small-print">{sentences.join(" ")}</p>;
  }
  return (
    <div>
      {names.map((name) => (
        <label key={name} className="choice">
          <input
            type="checkbox"
            checked={settings[name] ?? false}
            onChange={(event) => act({ type: "configure", [name]: event.target.checked })}
          />
          {words[name]}
        </label>
      ))}
    </div>
  );
}

export function Seal({ hash }: { hash: string }) {
  return (
    <details className="fold small-print">
      <summary>
        {t.app.lobby.seal} · {hash.slice(0, 8)}…
      </summary>
      <p>{t.app.lobby.sealWhy}</p>
      <code>{hash}</code>
    </details>
  );
}
