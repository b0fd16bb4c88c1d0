import type { ComponentProps } from "react";
import { address } from "@/kit/net/address";
import { navigate } from "./router";

/** A link to another page of the tavern, followed without a reload. */
export function PageLink({ to, ...rest }: { to: string } & ComponentProps<"a">) {
  return (
    <a
      {...rest}
      href={address(to).href}
      onClick={(event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
        event.preventDefault();
        navigate(to);
      }}
    />
  );
}
