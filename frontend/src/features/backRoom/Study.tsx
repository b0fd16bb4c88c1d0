import { useEffect, type ReactNode } from "react";
import { PageLink } from "@/kit/navigation/PageLink";
import { useRoute } from "@/kit/navigation/router";
import { focusOnArrival, useTitle } from "@/kit/navigation/useTitle";
import { session } from "@/kit/server/connection";
import { t } from "@/kit/i18n";
import type { Advice } from "@/protocol";
import { Icon } from "@/kit/ui";
import { reviewWords } from "./words";
import "./study.css";

interface StudyProps {
  title: string;
  subtitle?: ReactNode;
  /** Without a table, the children are centred on the screen. */
  table?: ReactNode;
  /** Under the table. */
  controls?: ReactNode;
  children: ReactNode;
}

const PLACES = [
  { page: "games", to: "games", icon: "scroll" },
  { page: "puzzles", to: "puzzles", icon: "help" },
  { page: "practice", to: "practice", icon: "hint" },
  { page: "door", to: "", icon: "door" },
] as const;

/** The layout of the screens away from play: a title bar, perhaps a table, and panels beside it. */
export function Study({ title, subtitle, table, controls, children }: StudyProps) {
  const words = reviewWords().nav;
  const here = useRoute().page;
  useTitle(title);
  useEffect(() => {
    // Whoever came here from a table is no longer at it.
    if (session.view.get().room) session.visit();
  }, []);
  return (
    <main className={table ? "study study-tabled" : "study"}>
      <header className="study-bar">
        <h1 tabIndex={-1} ref={focusOnArrival}>
          <span>{title}</span> <small>{subtitle}</small>
        </h1>
        <nav aria-label={words.label}>
          {PLACES.map(({ page, to, icon }) => (
            <PageLink
              key={page}
              to={to}
              className="button"
              title={words[page]}
              aria-current={page === here ? "page" : undefined}
            >
              <Icon name={icon} />
              <span>{words[page]}</span>
            </PageLink>
          ))}
        </nav>
      </header>

      {table && <div className="study-stage">{table}</div>}
      {controls && <div className="study-controls">{controls}</div>}
      <div className="study-papers">{children}</div>
    </main>
  );
}

export function Estimate({ exact }: { exact: boolean }) {
  return exact ? null : <small className="estimate">{t.advice.estimate}</small>;
}

export function howSure({ exact, exact_soon }: Pick<Advice, "exact" | "exact_soon">): string {
  return exact
    ? reviewWords().exactWhy
    : exact_soon
      ? reviewWords().solvingWhy
      : reviewWords().estimateWhy;
}
