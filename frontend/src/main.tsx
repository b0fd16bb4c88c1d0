import { createRoot } from "react-dom/client";
import { loadLanguage } from "./i18n";

void loadLanguage(navigator.languages).then(() => {
  createRoot(document.getElementById("root")!).render(<h1>Farkle Tavern</h1>);
});
