import { language, type Language } from "@/kit/i18n";
import { editor as de } from "@/kit/i18n/de/lazy/editor";
import { editor as en, type EditorWords } from "@/kit/i18n/en/lazy/editor";
import { editor as es } from "@/kit/i18n/es/lazy/editor";
import { editor as fr } from "@/kit/i18n/fr/lazy/editor";

const CATALOGUES: Record<Language, EditorWords> = { en, es, de, fr };

/** The editor's text loads with the editor, since only a host needs it. */
export const editorWords = () => CATALOGUES[language];
