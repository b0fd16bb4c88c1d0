import { Suspense } from "react";
import { lazyPart } from "@/kit/ui/lazyPart";
import { t } from "@/kit/i18n";
import { PageLink } from "@/kit/navigation/PageLink";
import { useRoute } from "@/kit/navigation/router";
import { Icon, Text } from "@/kit/ui";
import { useRole } from "./role";

const Alert = lazyPart(() => import("./KnockAlert"));

/** The host is usually at a table, and hears a knock there too. */
export function KnockAlert() {
  const elsewhere = useRoute().page !== "innkeeper";
  return <Suspense>{useRole() === "innkeeper" && elsewhere && <Alert />}</Suspense>;
}

export function InnkeeperLink() {
  if (useRole() !== "innkeeper") return null;
  return (
    <PageLink to="innkeeper" className="button">
      <Icon name="tankard" />
      <Text>{t.app.door.innkeeper}</Text>
    </PageLink>
  );
}
