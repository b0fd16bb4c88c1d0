import { useState } from "react";
import { clubWords } from "@/features/clubs/words";
import { useGuestAddress } from "@/features/invite/guestAddress";
import { QrCode } from "@/features/invite/QrCode";
import { Button } from "@/kit/ui";
import { useClub } from "../club";
import "./television.css";

/** The club's QR code. Whoever scans it can enter the club, so it is shown only on request. */
export function WayIn({ within = "" }: { within?: string }) {
  const { link } = useClub();
  const { root, reachable } = useGuestAddress();
  const [shown, setShown] = useState(false);
  const words = clubWords().tv;
  if (!reachable) return null;
  return (
    <div className="club-tv-way-in">
      {shown && <QrCode text={`${root}c/${link}${within}`} />}
      <Button icon="qr" onClick={() => setShown(!shown)}>
        {shown ? words.hideLink : words.showLink}
      </Button>
    </div>
  );
}
