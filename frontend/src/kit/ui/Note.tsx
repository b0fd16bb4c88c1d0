import { useId, type ComponentProps, type ReactNode } from "react";
import "./note.css";

interface NoteProps extends ComponentProps<"button"> {
  name: string;
  about: string;
  /** Decoration: a picture, a seal. */
  children?: ReactNode;
}

/** A note nailed to a board. The whole of it is the button that bears its name. */
export function Note({ name, about, className = "", children, ...button }: NoteProps) {
  const id = useId();
  return (
    <div className={`note parchment parchment-nailed ${className}`}>
      {children}
      <button type="button" className="note-name" aria-describedby={id} {...button}>
        {name}
      </button>
      <span className="note-about" id={id}>
        {about}
      </span>
    </div>
  );
}
