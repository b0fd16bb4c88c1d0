import type { ReactNode } from "react";
import { Note } from "@/kit/ui/Note";
import "./ways.css";

interface WayProps {
  name: string;
  about: string;
  onClick(): void;
  /** Its picture. */
  children: ReactNode;
}

/** A notice that leads to a game. */
export function Way({ name, about, onClick, children }: WayProps) {
  return (
    <Note className="way" name={name} about={about} onClick={onClick}>
      <span className="way-picture" aria-hidden="true">
        {children}
      </span>
    </Note>
  );
}
