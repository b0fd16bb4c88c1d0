import { useId } from "react";
import { getJson } from "@/kit/net/http";
import { Refused } from "@/kit/net/link";
import { useAnswer } from "@/kit/net/useRead";
import type { TablePreview } from "@/protocol";

/** `unknown`: the server would not say, which keeps nobody from trying the door. */
type Preview = TablePreview | "gone" | "unknown";

/** What a visitor would find at `room`. Asked again when the tab is shown. */
export function usePreview(room: string): Preview | undefined {
  const ask = () =>
    getJson<Preview>(`api/v1/tables/${room}`).catch((error): Preview =>
      error instanceof Refused && error.code === "no_such_room" ? "gone" : "unknown",
    );
  // What the table was like on an earlier visit would offer the wrong way in.
  return useAnswer(["preview", room, useId()], ask, { onReturn: true }).answer;
}
