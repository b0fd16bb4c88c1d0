import { Refused } from "./link";
import type { Problem } from "@/protocol";
import { address } from "./address";

export function getJson<Answer>(path: string, token?: string): Promise<Answer> {
  return sendJson("GET", path, token);
}

export function postJson<Answer>(path: string, body: unknown): Promise<Answer> {
  return sendJson("POST", path, undefined, body);
}

/**
 * For an act; what a screen shows comes by `useRead`. Rejects with `Refused`: the server's own
 * code, or `unavailable` if it gave none.
 */
export async function sendJson<Answer>(
  method: string,
  path: string,
  token?: string,
  body?: unknown,
): Promise<Answer> {
  const headers = {
    // Without it, a free ngrok tunnel may answer with its warning page.
    "ngrok-skip-browser-warning": "1",
    ...(method !== "GET" && { "content-type": "application/json" }),
    ...(token && { authorization: `Bearer ${token}` }),
  };
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(address(path), { method, headers, body: JSON.stringify(body) });
    answer = await response.json();
  } catch (error) {
    throw new Refused("unavailable", String(error));
  }
  if (response.ok) return answer as Answer;
  const problem = answer as Partial<Problem> | null;
  throw new Refused(
    problem?.code ?? "unavailable",
    problem?.message ?? response.statusText,
    problem?.why,
  );
}
