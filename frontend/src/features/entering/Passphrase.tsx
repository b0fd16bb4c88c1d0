import { useState } from "react";
import { useInfo } from "@/kit/server/info";
import type { Failure } from "@/kit/server/useAttempt";
import { local } from "@/kit/browser/storage";
import { t } from "@/kit/i18n";
import { Field } from "@/kit/ui";

/** The passphrase and its field, where this tavern asks for one. */
export function usePassphrase(failure?: Failure, label = t.app.door.passphrase) {
  const [typed, setTyped] = useState(() => local.read("passphrase", ""));
  const wrong = failure?.code === "wrong_passphrase";
  const asked = useInfo()?.passphrase || wrong;
  const field = asked && (
    <Field
      label={label}
      type="password"
      autoComplete="current-password"
      aria-invalid={wrong}
      value={typed}
      onValue={setTyped}
    />
  );
  return { passphrase: typed || undefined, field };
}
