import { useState, type ReactNode } from "react";
import { hasNavigated } from "@/kit/navigation/router";
import { focusOnArrival } from "@/kit/navigation/useTitle";
import { t } from "@/kit/i18n";
import { DieFace } from "@/kit/scene";
import { useTapGuard } from "@/kit/ui";
import { Arch, Barrel, Hinge, Jamb, Lantern } from "./Fittings";
import "./facade.css";
import "./doorway.css";
import "./door.css";

interface FacadeProps {
  /** What is nailed to the door. */
  children: ReactNode;
  /** What hangs on the wall to either side, or under the door on a phone. */
  left?: ReactNode;
  right?: ReactNode;
}

/** The tavern's wall, sign and door. */
export function Facade({ children, left, right }: FacadeProps) {
  // The tap that left a table must not be followed by one that opens another.
  const [arrival] = useState(hasNavigated ? "by a tap" : undefined);
  return (
    <main className="facade" {...useTapGuard(arrival)}>
      <div className="facade-wall" aria-hidden="true" />
      <header className="sign">
        <span className="sign-die" aria-hidden="true">
          <DieFace face={1} />
        </span>
        <div>
          <h1 tabIndex={-1} ref={focusOnArrival}>
            {t.app.tavern}
          </h1>
          <p>{t.app.door.motto}</p>
        </div>
        <span className="sign-die" aria-hidden="true">
          <DieFace face={5} />
        </span>
      </header>
      <div className="doorway">
        <Jamb />
        <Jamb />
        <Arch />
        <Lantern />
        <Lantern />
        <div className="door">
          <Hinge />
          <div className="door-papers stack">{children}</div>
          <Hinge />
        </div>
      </div>
      <div className="facade-left stack">{left}</div>
      <div className="facade-right stack">{right}</div>
      <Barrel />
    </main>
  );
}
