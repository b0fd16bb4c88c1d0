import { variables } from "@/kit/ui/variables";
import "./accuracy.css";

/** A ring that closes at 100. */
export function Accuracy({ value }: { value: number }) {
  return (
    <span className="accuracy" style={variables({ share: value / 100 })}>
      {Math.round(value)}
    </span>
  );
}
