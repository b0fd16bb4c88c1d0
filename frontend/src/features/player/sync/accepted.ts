import { Refused } from "@/kit/net/link";

/** False if the server won't have this as it is, so that sending it again would be no use. */
export async function isAccepted(sending: Promise<unknown>): Promise<boolean> {
  try {
    await sending;
    return true;
  } catch (error) {
    if (error instanceof Refused && error.code.startsWith("bad_")) return false;
    throw error;
  }
}
