import { Suspense } from "react";
import { lazyPart } from "@/kit/ui/lazyPart";
import { createPortal } from "react-dom";
import type { FoundClubProps } from "./FoundClub";

const FoundClub = lazyPart(() => import("./FoundClub"));

/** The dialog that founds a club, fetched when it is first opened. */
export function LazyFoundClub(props: FoundClubProps) {
  // Outside the board or the controls that hold its button, whose styles it would take on.
  return createPortal(
    <Suspense>
      <FoundClub {...props} />
    </Suspense>,
    document.body,
  );
}
