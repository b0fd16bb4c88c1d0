import { useEffect } from "react";
import { address } from "@/kit/net/address";

/** A home screen opens the address in the page's manifest, so a club's page has its own. */
export function useClubManifest(link: string): void {
  useEffect(() => {
    const manifest = document.querySelector("link[rel=manifest]");
    const point = (folder: string) =>
      manifest?.setAttribute("href", address(`${folder}manifest.webmanifest`).href);
    point(`c/${link}/`);
    return () => void point("");
  }, [link]);
}
