import type { PropsWithChildren } from "react";
import { useTitle } from "@/kit/navigation/useTitle";
import { t } from "@/kit/i18n";
import { address } from "@/kit/net/address";
import { Parchment } from "@/kit/ui";
import { Facade } from "./Facade";

/** A dead end, and the way back from it. */
export function ClosedDoor({
  title,
  why,
  children,
}: PropsWithChildren<{ title: string; why: string }>) {
  useTitle(title);
  return (
    <Facade>
      <Parchment nailed title={title} className="stack">
        <p role="alert" className="centred">
          {why}
        </p>
        {/* A full load, so that a big screen becomes its browser's player again. */}
        <a href={address().href} className="button button-wax button-big">
          {t.app.frontDoor}
        </a>
        {children}
      </Parchment>
    </Facade>
  );
}
