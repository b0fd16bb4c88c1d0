const LINK = /\/(?:r|tv)\/(?=((?:[\p{L}\p{N}][ -]?){5}[\p{L}\p{N}])(?![\p{L}\p{N}]))/giu;
const CYRILLIC = "АСЕНКМРТХУ";
const LATIN = "ACEHKMPTXY";

/** The code in "kxq 7md", "KXQ-7MD" or a pasted link, read as the server reads it. */
export function roomCode(typed: string): string | undefined {
  let text = unescaped(typed).normalize("NFKC");
  if (/[^/]\/+[^/]/.test(text.trim())) {
    text = lastLinked(text.split("?")[0]!) ?? lastLinked(text) ?? "";
  }
  const letters = text.toUpperCase().match(/[\p{L}\p{N}]/gu) ?? [];
  const code = letters.map((letter) => LATIN[CYRILLIC.indexOf(letter)] ?? letter).join("");
  return /^[A-Z0-9]{6}$/.test(code) ? code : undefined;
}

/** The last, because a sub-path may hold an /r/ too. */
function lastLinked(text: string): string | undefined {
  return [...text.matchAll(LINK)].at(-1)?.[1];
}

function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
