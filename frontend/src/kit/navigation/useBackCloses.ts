import { useEffect, useEffectEvent } from "react";
import { route } from "./router";

/** While a sheet is open it has a history entry, so that Back closes it and the screen stays. */
export function useBackCloses(open: boolean, onClose: () => void): void {
  const close = useEffectEvent(onClose);
  useEffect(() => {
    if (!open) return;
    const here = route.get();
    let wentBack = false;
    function back() {
      wentBack = true;
      close();
    }
    history.pushState(history.state, "");
    window.addEventListener("popstate", back);
    return () => {
      window.removeEventListener("popstate", back);
      if (!wentBack && route.get() === here) history.back();
    };
  }, [open]);
}
