import { getJson } from "@/kit/net/http";
import { useAnswer } from "@/kit/net/useRead";
import type { ServerInfo } from "@/protocol";
import { useNotice } from "./notices";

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

/** Kept up to date, since a tunnel comes and goes. */
export function useLiveInfo() {
  const { answer, refresh } = useAnswer(["info"], askInfo);
  useNotice("info", refresh);
  return answer;
}
