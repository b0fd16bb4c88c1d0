import { lazy, type ComponentType } from "react";
import { t } from "@/kit/i18n";
import { Button } from "./Button";

/**
 * React's `lazy` for a part of a screen. If its code can't be fetched, as on a phone that is
 * offline, the rest of the screen goes on. A browser may remember the failure until a reload.
 */
export function lazyPart<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
) {
  return lazy<ComponentType<Props>>(() => load().catch(() => ({ default: Missing })));
}

/** The same for a part that play can do without, which is then silently left out. */
export function optionalPart<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
) {
  return lazyPart<Props>(() => load().catch(() => ({ default: () => null })));
}

function Missing() {
  return (
    <p className="small-print">
      <span>{t.app.partMissing}</span>{" "}
      <Button variant="quiet" onClick={() => location.reload()}>
        {t.app.reload}
      </Button>
    </p>
  );
}
