import { Refused } from "./link";
import type { Problem } from "@/protocol";
import { address } from "./address";

// Without it, a free ngrok tunnel may answer with its warning page.
const HEADERS = { "ngrok-skip-browser-warning": "1" };

/** Rejects with `Refused`: the server's own code, or `unavailable` if it gave none. */
export function getJson<Answer>(path: string, token?: string): Promise<Answer> {
  return ask(path, { headers: token ? { ...HEADERS, authorization: `Bearer ${token}` } : HEADERS });
}

export function postJson<Answer>(path: string, body: unknown): Promise<Answer> {
  const headers = { ...HEADERS, "content-type": "application/json" };
  return ask(path, { method: "POST", headers, body: JSON.stringify(body) });
}

/** As the player who holds `token`. */
export function sendJson<Answer>(
  method: string,
  path: string,
  token = "",
  body?: unknown,
): Promise<Answer> {
  const headers = {
    ...HEADERS,
    "content-type": "application/json",
    authorization: `Bearer ${token}`,
  };
  return ask(path, { method, headers, body: JSON.stringify(body) });
}

async function ask<Answer>(path: string, request: RequestInit): Promise<Answer> {
  let response: Response;
  let body: unknown;
  try {
    response = await fetch(address(path), request);
    body = await response.json();
  } catch (error) {
    throw new Refused("unavailable", String(error));
  }
  if (response.ok) return body as Answer;
  const problem = body as Partial<Problem> | null;
  throw new Refused(problem?.code ?? "unavailable", problem?.message ?? response.statusText);
}
