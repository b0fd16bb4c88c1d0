import { useLiveInfo } from "@/kit/server/info";
import { t } from "@/kit/i18n";
import { address, isMetered } from "@/kit/net/address";

const THIS_COMPUTER = /^(.*\.)?localhost$|^127(\.\d+){3}$|^0\.0\.0\.0$|^\[::1?\]$/;

interface GuestAddress {
  /** With its closing slash. */
  root: string;
  /** Whether a phone could follow `root`. */
  reachable: boolean;
  /** For anyone: who can use the link. */
  remark?: string;
  /** For whoever sits at the server's own computer: how to let others in. */
  remedy?: string;
}

/** Where guests find this tavern, which at localhost is not where the host does. */
export function useGuestAddress(): GuestAddress {
  const info = useLiveInfo();
  const words = t.app.invite;
  const here = address().href;
  const local = THIS_COMPUTER.test(location.hostname);
  if (!info) return { root: here, reachable: !local };

  const { invite, invite_url, tunnelLost } = info;
  // An address for the whole world serves guests better than the home network's.
  if (invite_url && invite === "tunnel") {
    const root = isMetered() && !local ? here : `${invite_url}/`;
    return { root, reachable: true, remark: root.includes(".ngrok") ? words.tunnel : undefined };
  }
  const lost = tunnelLost ? `${words.tunnelLost} ` : "";
  if (!local) return { root: here, reachable: true, remark: lost && lost + words.lan };
  if (invite_url) {
    return {
      root: `${invite_url}/`,
      reachable: true,
      remark: lost + (invite === "lan" ? words.lan : ""),
    };
  }
  const remedy = tunnelLost ? undefined : (words.remedy as Record<string, string>)[invite];
  return { root: here, reachable: false, remark: lost + words.localOnly, remedy };
}

/** As someone would type it. */
export function spelledOut(link: string): string {
  return link.replace(/^https?:\/\//, "");
}
