import { lazy, Suspense } from "react";
import type { EditorProps } from "./RulesForm";

const Editor = lazy(() => import("./Editor"));

/** A dialog that edits a set of rules. It needs no table, and is fetched when first opened. */
export function RulesEditor(props: EditorProps) {
  return (
    <Suspense>
      <Editor {...props} />
    </Suspense>
  );
}
