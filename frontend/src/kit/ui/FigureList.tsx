import type { ComponentProps } from "react";

interface FigureListProps extends ComponentProps<"dl"> {
  figures: readonly (readonly [label: string, value: string | number])[];
}

/** Each figure under or beside its label, as its class has it. */
export function FigureList({ figures, ...rest }: FigureListProps) {
  return (
    <dl {...rest}>
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
