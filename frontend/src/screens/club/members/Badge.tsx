import type { Standing } from "@/protocol";
import { Icon } from "@/kit/ui";
import { clubWords } from "@/features/clubs/words";

/** Marks a keeper, or else a locked name. */
export function Badge({ keeper, locked }: Pick<Standing, "keeper" | "locked">) {
  if (!locked) return null;
  const words = clubWords().member;
  const meaning = keeper ? words.keeper : words.locked;
  return (
    <span className="member-badge" title={meaning}>
      <Icon name={keeper ? "quill" : "key"} />
      <span className="sr-only">{`, ${meaning}`}</span>
    </span>
  );
}
