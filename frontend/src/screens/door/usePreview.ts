import { useEffect, useState } from "react";
import { onReturn } from "@/kit/browser/visibility";
import { Refused } from "@/kit/net/link";
import { getJson } from "@/kit/net/http";
import type { TablePreview } from "@/protocol";

/** `unknown`: the server would not say, which keeps nobody from trying the door. */
type Preview = TablePreview | "gone" | "unknown";

/** What a visitor would find at `room`. Asked again when the tab is shown. */
export function usePreview(room: string): Preview | undefined {
  const [preview, setPreview] = useState<Preview>();
  useEffect(() => {
    const ask = () =>
      getJson<TablePreview>(`api/v1/tables/${room}`).then(setPreview, (error) =>
        setPreview(error instanceof Refused && error.code === "no_such_room" ? "gone" : "unknown"),
      );
    void ask();
    return onReturn(ask);
  }, [room]);
  return preview;
}
