import { address } from "@/kit/net/address";
import { player } from "@/kit/net/identity";
import { Refused } from "@/kit/net/link";
import type { FileErrorCode, FileProblem, ImportReport, RowFault } from "@/protocol";
import { fileWords } from "./words";

const MOST_BYTES = 25_000_000;

export interface Choices {
  dates?: NonNullable<RowFault["orders"]>[number];
  /** By name in the file, a member's id, or "new", "guest" or "skip". */
  names: Record<string, string>;
}

/** Its message is in the player's language, unless its code is one that the whole page knows. */
export class FileRefused extends Refused {
  readonly faults: RowFault[];

  constructor({ code, message, faults = [] }: Pick<FileProblem, "code"> & Partial<FileProblem>) {
    super(code, fileWords().refusals[code as FileErrorCode] ?? message);
    this.faults = faults;
  }
}

export async function bringIn(link: string, file: File, choices: Choices, preview: boolean) {
  // The server would hang up on the upload, which a browser reports as a fault of the network.
  if (file.size > MOST_BYTES) throw new FileRefused({ code: "file_too_large" });
  const query = new URLSearchParams({
    preview: String(preview),
    file: file.name,
    names: JSON.stringify(choices.names),
    ...(choices.dates && { dates: choices.dates }),
  });
  return transfer<ImportReport>(`${link}/import?${query}`, (answer) => answer.json(), file);
}

export function wholeClub(link: string): Promise<Blob> {
  return transfer(`${link}/club.farkle`, (answer) => answer.blob());
}

async function transfer<Answer>(
  route: string,
  read: (response: Response) => Promise<Answer>,
  body?: File,
): Promise<Answer> {
  const headers = { "ngrok-skip-browser-warning": "1", authorization: `Bearer ${player.token()}` };
  let problem: FileProblem;
  try {
    const request = { method: body ? "POST" : "GET", headers, body };
    const response = await fetch(address(`api/v1/clubs/${route}`), request);
    if (response.ok) return await read(response);
    problem = await response.json();
  } catch (error) {
    throw new Refused("unavailable", String(error));
  }
  throw new FileRefused(problem);
}
