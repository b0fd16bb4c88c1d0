import { useStore } from "@/kit/browser/signal";
import { t } from "@/kit/i18n";
import { Refused } from "@/kit/net/link";
import { Button, Icon, holdTaps, IconButton, Text, useTapGuard } from "@/kit/ui";
import { useView } from "./connection";
import { explain } from "./refusals";
import { dismiss, notifications } from "@/kit/ui/notify";
import "./notifications.css";

/** What hangs over every screen: the state of the connection, refusals, offers and talk. */
export function Notifications() {
  const shown = useStore(notifications);
  const guard = useTapGuard(shown.map(({ id }) => id).join());
  return (
    <div className="notifications">
      <div className="notifications-region" role="status">
        <ConnectionStatus />
      </div>
      <div className="notifications-region" aria-live="polite">
        {shown.map(({ id, kind, text, speaker, action, onTap }) => (
          <div
            key={id}
            className={kind === "spoken" ? "sr-only" : `notification notification-${kind}`}
            role={kind === "refusal" ? "alert" : undefined}
            onClick={() => {
              if (action) return;
              takeDown(id);
              onTap?.();
            }}
          >
            <p className="notification-text">
              {speaker && (
                <bdi className="notification-speaker" translate="no">
                  {speaker}
                </bdi>
              )}{" "}
              <bdi>{text}</bdi>
            </p>
            {action && (
              <>
                <Button
                  variant="brass"
                  {...guard}
                  onClick={() => {
                    takeDown(id);
                    action.run();
                  }}
                >
                  {action.label}
                </Button>
                <IconButton
                  icon="close"
                  label={t.app.dismiss}
                  onClick={() => takeDown(id)}
                  {...guard}
                />
              </>
            )}
          </div>
        ))}
      </div>
    </div>
  );
}

function takeDown(id: number): void {
  holdTaps();
  dismiss(id);
}

function ConnectionStatus() {
  const { status, stalled, turnedAway } = useView();
  const words = t.app.connection;
  if (status === "connecting" || (status === "online" && !stalled)) return null;
  const headline = { online: words.stalled, ...words }[status];
  return (
    <div className="notification notification-connection">
      <Icon name="hourglass" />
      <p className="notification-text">
        <strong>{headline}</strong>{" "}
        <Text>
          {status === "blocked" && words.blockedWhy}
          {turnedAway && explain(new Refused(turnedAway, ""))}
        </Text>
      </p>
    </div>
  );
}
