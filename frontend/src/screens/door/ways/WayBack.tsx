import { PageLink } from "@/kit/navigation/PageLink";
import { t } from "@/kit/i18n";
import { Icon, Text } from "@/kit/ui";

export function WayBack() {
  return (
    <PageLink to={`./${location.search}`} className="button">
      <Icon name="back" />
      <Text>{t.app.frontDoor}</Text>
    </PageLink>
  );
}
