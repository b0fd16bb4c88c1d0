import { useState } from "react";
import { useClub } from "../club";

/** The tournament that takes over the club's television. Once it is over, its podium stays. */
export function useOnTheWall(): string | undefined {
  const lines = useClub().view.tournaments ?? [];
  const running = lines.findLast(({ phase }) => phase !== "finished")?.id;
  const [shown, setShown] = useState(running);
  if (running && running !== shown) setShown(running);
  return lines.find(({ id }) => id === shown)?.id;
}
