import { useId, type HTMLAttributes, type ReactNode } from "react";
import "./parchment.css";

interface ParchmentProps extends Omit<HTMLAttributes<HTMLElement>, "title"> {
  /** Becomes an h2 that names the section. */
  title?: ReactNode;
  /** Fixed with a nail, as on a notice board. */
  nailed?: boolean;
}

export function Parchment({ title, nailed, className = "", children, ...rest }: ParchmentProps) {
  const id = useId();
  return (
    <section
      className={`parchment ${nailed ? "parchment-nailed" : ""} ${className}`}
      aria-labelledby={title ? id : undefined}
      {...rest}
    >
      {title && (
        <h2 id={id} className="parchment-title">
          {title}
        </h2>
      )}
      {children}
    </section>
  );
}
