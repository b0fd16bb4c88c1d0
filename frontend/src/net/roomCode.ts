const CODE_LENGTH = 6;

/** The code in "kxq 7md", "KXQ-7MD" or a pasted link, read as the server reads it. */
export function roomCode(typed: string): string | undefined {
  let text = unescaped(typed).normalize("NFKC");
  const link = /\/(?:r|tv)\/([^/?#]*)/i.exec(text);
  if (link) {
    text = (link[1] ?? "").trim();
    const firstWord = /^\w*/.exec(text)?.[0];
    if (firstWord?.length === CODE_LENGTH) text = firstWord;
  }
  const code = text.replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();
  return code.length === CODE_LENGTH && /^[A-Z0-9]+$/.test(code) ? code : undefined;
}

function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
