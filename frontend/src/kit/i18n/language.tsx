import { Store, useStore } from "@/kit/browser/signal";
import { local } from "@/kit/browser/storage";
import { language, LANGUAGE_NAMES, loadLanguage, t } from ".";

const shown = new Store(language);
let loading = Promise.resolve();

/** Shows the language that was chosen here, or else the browser's. */
export function showLanguage(): Promise<void> {
  // One after another, so that of two quick choices the later one stands.
  loading = loading.then(async () => {
    await loadLanguage([local.read("language", ""), ...navigator.languages]);
    shown.set(language);
  });
  return loading;
}

export function useLanguage() {
  return useStore(shown);
}

export function LanguageSwitch() {
  return (
    <select
      aria-label={t.app.language}
      translate="no"
      value={useLanguage()}
      onChange={(event) => {
        local.write("language", event.target.value);
        void showLanguage();
      }}
    >
      {Object.entries(LANGUAGE_NAMES).map(([code, name]) => (
        <option key={code} value={code} lang={code}>
          {name}
        </option>
      ))}
    </select>
  );
}
