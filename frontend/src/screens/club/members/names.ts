import { tidyText } from "@/kit/i18n/tidy";

const NAMES_IN_BRIEF = 6;

interface Named {
  name: string;
}

function tidy(name: string): string {
  return tidyText(name.normalize("NFKC")).replaceAll("’", "'").toLowerCase();
}

function withoutAccents(name: string): string {
  return tidy(name).normalize("NFKD").replace(/\p{M}/gu, "");
}

/** The one who bears this very name, in any case. */
export function findByName<Each extends Named>(people: Each[], typed: string): Each | undefined {
  return people.find(({ name }) => tidy(name) === tidy(typed));
}

/** The names in a typed or pasted list, each once, without the bullets or numbers before them. */
export function namesIn(list: string): string[] {
  const names = list
    .split(/[,;\t\r\n，；、،]/)
    .map((each) => each.replace(/^\s*(?:[-*•–]|\d+[.)])\s+/, "").trim());
  return names.filter(
    (name, at) => name && names.findIndex((other) => tidy(other) === tidy(name)) === at,
  );
}

export function inBrief(names: string[]): string {
  return names.slice(0, NAMES_IN_BRIEF).join(", ") + (names.length > NAMES_IN_BRIEF ? ", …" : "");
}

/** For a name that is typed to confirm: its pictures and punctuation may be hard to type. */
export function spellsOut(name: string, typed: string): boolean {
  const letters = (text: string) => withoutAccents(text).replace(/[^\p{L}\p{N}]/gu, "");
  return letters(name) ? letters(name) === letters(typed) : tidy(name) === tidy(typed);
}

/** Those whose name holds what was typed; those that begin with it come first. */
export function matching<Each extends Named>(people: Each[], typed: string): Each[] {
  const wanted = withoutAccents(typed);
  const at = ({ name }: Named) => withoutAccents(name).indexOf(wanted);
  return [...people.filter((each) => at(each) === 0), ...people.filter((each) => at(each) > 0)];
}

export function alphabetical<Each extends Named>(people: Each[]): Each[] {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return [...people].sort((one, other) => compare(one.name, other.name));
}
