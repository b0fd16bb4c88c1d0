import { t } from "@/kit/i18n";

/** In the plain face: the heading font's 9 reads as an S. */
export function TableCode({ room }: { room: string }) {
  return (
    <span className="table-code" translate="no">
      {room}
    </span>
  );
}

export function TableTitle({ room }: { room: string }) {
  return (
    <>
      <span>{t.app.lobby.table}</span> <TableCode room={room} />
    </>
  );
}
