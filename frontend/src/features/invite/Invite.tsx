import { TableCode } from "@/kit/ui/TableCode";
import { address } from "@/kit/net/address";
import { t } from "@/kit/i18n";
import { CopyLink } from "./CopyLink";
import { spelledOut, useGuestAddress } from "./guestAddress";
import { QrCode } from "./QrCode";
import "./invite.css";

/** The QR code, the table's code and its link. A big screen has no use for buttons or advice. */
export function Invite({ room, bigScreen }: { room: string; bigScreen?: boolean }) {
  const { root, reachable, remark, remedy } = useGuestAddress();
  const link = `${root}r/${room}`;
  const words = t.app.invite;
  return (
    <div className={bigScreen ? "stack invite-big" : "stack"}>
      <div className="invite-head">
        {reachable && <QrCode text={link} />}
        <p>
          <span className="small-print">{words.code}</span>
          <strong className="invite-code" aria-hidden="true">
            <TableCode room={room} />
          </strong>
          <span className="sr-only" translate="no">
            {[...room].join(" ")}
          </span>
          <span className="small-print" role="status">
            {bigScreen && reachable ? "" : remark}
          </span>
        </p>
      </div>
      {bigScreen ? (
        reachable && (
          <p className="invite-address" translate="no">
            {spelledOut(link)}
          </p>
        )
      ) : (
        <div>
          <CopyLink label={words.link} link={link} />
          {remedy && (
            <details className="fold small-print">
              <summary>{words.letFriendsIn}</summary>
              <p>{remedy}</p>
            </details>
          )}
          <details className="fold small-print">
            <summary>{words.bigScreen}</summary>
            <p>{words.bigScreenHow}</p>
            <a
              className="invite-address"
              href={address(`tv/${room}`).href}
              target="_blank"
              translate="no"
            >
              {spelledOut(`${root}tv/${room}`)}
            </a>
          </details>
        </div>
      )}
    </div>
  );
}
