import { Suspense } from "react";
import { lazyPart } from "@/kit/ui/lazyPart";
import type { OwnShelfProps } from "./OwnShelf";

// It brings the profile's code along, which most pickers don't need.
const Shelf = lazyPart(() => import("./OwnShelf"));

export function OwnShelf(props: OwnShelfProps) {
  return (
    <Suspense>
      <Shelf {...props} />
    </Suspense>
  );
}
