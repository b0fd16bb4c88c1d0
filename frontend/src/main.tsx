import "@/kit/ui";
import "./app/app.css";
import { createRoot } from "react-dom/client";
import { App } from "./app/App";
import { showLanguage } from "@/kit/i18n/language";
import { route } from "@/kit/navigation/router";
import { address } from "@/kit/net/address";
import { followProfile } from "@/features/player/me";

// A relative base would move with the address bar.
document.querySelector("base")?.setAttribute("href", address().href);

if (route.get().page !== "tv") followProfile();

void showLanguage().then(() => {
  createRoot(document.getElementById("root")!).render(<App />);
});
