import { Component, type ReactNode } from "react";
import { t } from "@/kit/i18n";
import { Button, Parchment } from ".";

export function Waiting() {
  return (
    <main className="lone">
      <h1 className="lone-waiting">{t.app.loading}</h1>
    </main>
  );
}

/** In place of a blank page, when a view throws or its code can't be fetched. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { broken: boolean }> {
  state = { broken: false };

  static getDerivedStateFromError() {
    return { broken: true };
  }

  componentDidCatch(error: unknown) {
    reportError(error);
  }

  render() {
    if (!this.state.broken) return this.props.children;
    return (
      <main className="lone">
        <Parchment nailed className="stack">
          <h1>{t.app.tavern}</h1>
          <p role="alert">{t.app.broken}</p>
          <Button variant="brass" onClick={() => location.reload()}>
            {t.app.reload}
          </Button>
        </Parchment>
      </main>
    );
  }
}
