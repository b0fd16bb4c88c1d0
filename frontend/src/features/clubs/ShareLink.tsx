import { CopyLink } from "@/features/invite/CopyLink";
import { useGuestAddress } from "@/features/invite/guestAddress";
import { QrCode } from "@/features/invite/QrCode";
import { clubWords } from "./words";

export function ShareLink({ link }: { link: string }) {
  const { root, reachable, remark } = useGuestAddress();
  const words = clubWords().share;
  const whole = `${root}c/${link}`;
  return (
    <div className="stack">
      <div className="invite-head">
        {reachable && <QrCode text={whole} />}
        <p className="small-print">{`${words.about} ${remark ?? ""}`}</p>
      </div>
      <CopyLink label={words.link} link={whole} />
    </div>
  );
}
