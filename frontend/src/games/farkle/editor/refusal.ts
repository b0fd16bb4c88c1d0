import { explain } from "@/kit/server/refusals";
import { language, t } from "@/kit/i18n";
import { Refused } from "@/kit/net/link";
import { ruleNames, type RuleName } from "@/features/houseRules/houseRules";
import { editorWords } from "./words";

/**
 * The server explains in English, with the rules' names in quotes. Here they get the labels that
 * the editor shows, and in another language the labels alone say where to look.
 */
export function explainRefusal(error: unknown): string {
  if (!(error instanceof Refused) || error.code !== "bad_rules") return explain(error);
  const labels: string[] = [];
  const sentence = error.message.replace(/'(\w+)'/g, (quoted, name: RuleName) => {
    if (!ruleNames().includes(name)) return quoted;
    labels.push(t.app.rules.rule[name]);
    return `“${labels.at(-1)}”`;
  });
  if (labels.length === 0) return explain(error);
  return language === "en" ? sentence : `${t.app.refusal.bad_rules} ${editorWords().look(labels)}`;
}
