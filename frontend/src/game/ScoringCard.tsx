import type { Rules } from "../protocol";

export function ScoringCard({ rules }: { rules: Rules }) {
  return <p>{rules.target}</p>;
}
export function RulesButton({ rules }: { rules: Rules | undefined }) {
  return <p>{rules?.target}</p>;
}
