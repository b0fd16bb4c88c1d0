import { isMetered } from "@/kit/net/address";
import { getJson } from "@/kit/net/http";
import { useAnswer } from "@/kit/net/useRead";
import type { ServerInfo } from "@/protocol";
import { useView } from "./connection";

const FOLLOW_MS = 5000;

let hadTunnel = false;

/** `tunnelLost`: the server had a tunnel while this page was open, and has none now. */
async function askInfo() {
  const info = await getJson<ServerInfo>("api/v1/info");
  const hasTunnel = info.invite === "tunnel";
  hadTunnel ||= hasTunnel;
  return { ...info, tunnelLost: hadTunnel && !hasTunnel };
}

export function useInfo() {
  return useAnswer(["info"], askInfo, { once: true }).answer;
}

/**
 * Kept up to date, since a tunnel comes and goes. A page at a metered address asks only once: its
 * requests are counted, and its own address is one that guests can reach.
 */
export function useLiveInfo() {
  const live = useView().status === "online" && !isMetered();
  return useAnswer(["info"], askInfo, live ? { everyMs: FOLLOW_MS } : { once: true }).answer;
}
