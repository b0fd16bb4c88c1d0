import { FigureList } from "@/kit/ui/FigureList";

export function Figures({ figures }: { figures: [label: string, value: string][] }) {
  return (
    <div role="status" className="worth">
      <FigureList figures={figures} />
    </div>
  );
}
