import { lazy, Suspense } from "react";
import { PageLink } from "@/kit/navigation/PageLink";
import { t } from "@/kit/i18n";
import { Icon, Text } from "@/kit/ui";
import { hasBeenHere } from "@/features/player/me";

const TableList = lazy(() => import("./tables/TableList"));

/** For the front door. */
export function YourTables() {
  return <Suspense>{hasBeenHere() && <TableList />}</Suspense>;
}

export function ProfileLink() {
  return (
    <PageLink to="me" className="button">
      <Icon name="key" />
      <Text>{t.app.door.profile}</Text>
    </PageLink>
  );
}
