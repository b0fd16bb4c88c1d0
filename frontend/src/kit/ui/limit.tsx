import { useEffect, useRef, type ComponentProps } from "react";
import { t } from "@/kit/i18n";
import { tidyText } from "@/kit/i18n/tidy";
import { isolate, Words } from "./Text";

export const NAME_LENGTH = 24;
const QUOTED = 16;
/** What is drawn as part of the character before it. Firefox 121 has no `Intl.Segmenter`. */
const JOINED =
  /(?:\u200d|[\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d]).|\p{M}|\p{Cf}|\p{Emoji_Modifier}|\p{RI}(?=\p{RI})|[\u0e33\u0eb3\uff9e\uff9f]/gu;

/** Says which text is too long. It never counts more characters than the server does. */
export function whyTooLong(typed: string, most: number): string | undefined {
  const text = tidyText(typed);
  if ([...text.replace(JOINED, "")].length <= most) return undefined;
  return t.app.tooLong(isolate(`${[...text].slice(0, QUOTED).join("")}…`), most);
}

/** A field that holds too much says so as it is typed, and keeps its form from being sent. */
export function useLimit<Control extends HTMLInputElement | HTMLTextAreaElement>(
  value: string,
  most = Infinity,
) {
  const ref = useRef<Control>(null);
  const why = whyTooLong(value, most);
  useEffect(() => ref.current?.setCustomValidity(why ?? ""), [why]);
  return {
    control: { ref, ...(why && { "aria-invalid": true }) },
    remark: why && (
      <small role="alert" className="field-error field-limit">
        <Words>{why}</Words>
      </small>
    ),
  };
}

/** An input of at most `most` characters, with the remark after it. */
export function LimitedInput({
  most,
  ...input
}: ComponentProps<"input"> & { value: string; most: number }) {
  const { control, remark } = useLimit<HTMLInputElement>(input.value, most);
  return (
    <>
      <input {...input} {...control} />
      {remark}
    </>
  );
}
