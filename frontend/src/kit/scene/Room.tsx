import type { ReactNode } from "react";
import "./room.css";

/** The candle-lit room that every screen stands in. Use it once, around the whole page. */
export function Room({ children }: { children: ReactNode }) {
  return (
    <div className="room">
      <div className="room-floor" aria-hidden="true" />
      {children}
    </div>
  );
}
