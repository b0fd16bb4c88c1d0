import { Crest, CRESTS } from "@/kit/scene";
import { WholeName } from "./WholeName";

/** Members are m1, m2 and so on, so a small club's crests all differ, and never change. */
export function crestOf(member: string): number {
  return (Number(member.slice(1)) - 1) % CRESTS;
}

export function MemberName({ id, name }: { id: string; name: string }) {
  return (
    <span className="member-name">
      <Crest crest={crestOf(id)} />
      <WholeName>{name}</WholeName>
    </span>
  );
}
