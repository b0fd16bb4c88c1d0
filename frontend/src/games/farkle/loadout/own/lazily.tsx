import { Suspense } from "react";
import { optionalPart } from "@/kit/ui/lazyPart";
import type { OwnShelfProps } from "./OwnShelf";

// It brings the profile's code along, which most pickers don't need.
const Shelf = optionalPart(() => import("./OwnShelf"));

export function OwnShelf(props: OwnShelfProps) {
  return (
    <Suspense>
      <Shelf {...props} />
    </Suspense>
  );
}
