import { lazy, Suspense, type ComponentType } from "react";
import type { OwnShelfProps } from "./OwnShelf";

// It brings the profile's code along, which most pickers don't need.
const Shelf = lazy<ComponentType<OwnShelfProps>>(() =>
  import("./OwnShelf").catch(() => ({ default: () => null })),
);

export function OwnShelf(props: OwnShelfProps) {
  return (
    <Suspense>
      <Shelf {...props} />
    </Suspense>
  );
}
