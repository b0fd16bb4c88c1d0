import { sendJson } from "@/kit/net/http";
import { player } from "@/kit/net/identity";

/** A route under /api/v1/me, as this browser's player. */
export function askAsMe<Answer>(method: string, route: string, body?: unknown): Promise<Answer> {
  return sendJson(method, `api/v1/me${route}`, player.token(), body);
}
