import { Suspense, useState } from "react";
import { lazyPart } from "@/kit/ui/lazyPart";
import { t } from "@/kit/i18n";
import type { TableProps } from "@/kit/net/link";
import type { FarkleState } from "@/protocol";
import { Button } from "@/kit/ui";

const SheetDialog = lazyPart(() => import("./sheet/SheetDialog"));

/** Opens the score sheet at any Farkle table. The sheet's code is fetched on the first tap. */
export function SheetButton(table: TableProps<FarkleState>) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="scroll" onClick={() => setOpen(true)}>
        {t.variants.sheet}
      </Button>
      <Suspense>{open && <SheetDialog {...table} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
