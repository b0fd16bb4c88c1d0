import { useEffect } from "react";
import type { Notice } from "@/protocol";
import { session } from "./connection";

/** Reads again when the server tells of a change, and after a lost socket, which may hide one. */
export function useNotice(about: Notice["about"], refresh: () => unknown): void {
  useEffect(() => session.notices.listen((notice) => notice.about === about && refresh()));
  useEffect(() => session.welcomes.listen(() => refresh()));
}
