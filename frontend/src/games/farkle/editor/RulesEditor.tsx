import { Suspense } from "react";
import { lazyPart } from "@/kit/ui/lazyPart";
import type { EditorProps } from "./RulesForm";

const Editor = lazyPart(() => import("./Editor"));

/** A dialog that edits a set of rules. It needs no table, and is fetched when first opened. */
export function RulesEditor(props: EditorProps) {
  return (
    <Suspense>
      <Editor {...props} />
    </Suspense>
  );
}
