import { variables } from "@/kit/ui/variables";
import "./wholeName.css";

const WIDE_LETTER = /[\u{1100}-\u{11ff}\u{2e80}-\u{10ffff}]/gu;

/** A name that tells its style how long it is, so that it can shrink to fit. */
export function WholeName({ children: name }: { children: string }) {
  const letters = name.replace(WIDE_LETTER, "xx").length;
  return (
    <bdi translate="no" className="whole-name" style={variables({ letters })}>
      {name}
    </bdi>
  );
}
