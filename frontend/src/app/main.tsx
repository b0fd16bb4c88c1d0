import "./headStart";
import "@/kit/ui";
import "./app.css";
import { createRoot } from "react-dom/client";
import { App } from "./App";
import { showLanguage } from "@/kit/i18n/language";
import { route } from "@/kit/navigation/router";
import { address } from "@/kit/net/address";
import { keepCookie } from "@/features/comingBack/arrival";
import { forgetFirstLook } from "@/features/entering/preview";
import { followRole } from "@/features/innkeeper/role";
import { followProfile } from "@/features/player/me";
import { watchDice } from "@/features/history/sightings";
import { followPad } from "@/screens/pad/PadPage";
import { session } from "@/kit/server/connection";

// Makes the base absolute. A relative one would change its meaning with each navigation.
document.querySelector("base")?.setAttribute("href", address().href);

// Asked for only when first needed, they would come after the text was laid out in another font.
for (const font of document.fonts) font.load().catch(console.warn);

watchDice(session);
if (route.get().page !== "tv") {
  followProfile();
  keepCookie();
  followRole();
  followPad();
}

route.subscribe(forgetFirstLook);
session.updates.listen(forgetFirstLook);

void showLanguage().then(() => {
  // The hello need not wait for the first drawing, but its welcome may have something to say.
  const linked = route.get();
  if (linked.page === "table") session.visit(linked.room);
  createRoot(document.getElementById("root")!).render(<App />);
});
