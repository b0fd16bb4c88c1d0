import { useState, type FormEvent } from "react";
import { navigate } from "@/kit/navigation/router";
import { useTitle } from "@/kit/navigation/useTitle";
import { FailureNote, useAttempt } from "@/kit/server/useAttempt";
import { Facade } from "@/features/facade/Facade";
import { postJson } from "@/kit/net/http";
import type { TvAnswer } from "@/protocol";
import { Button, Field, Parchment } from "@/kit/ui";
import { clubWords } from "@/features/clubs/words";

/** /tv, where a television trades a short code for its club's link. */
export default function EnterTvCode() {
  const [code, setCode] = useState("");
  const { attempt, busy, failure } = useAttempt();
  const words = clubWords().tv;
  useTitle(words.title);

  function submit(event: FormEvent) {
    event.preventDefault();
    void attempt(async () => {
      const { club } = await postJson<TvAnswer>("api/v1/tv", { code });
      navigate(`c/${club}/tv`, { replace: true });
    });
  }
  return (
    <Facade>
      <Parchment nailed title={words.title}>
        <form className="stack" onSubmit={submit}>
          <p>{words.whereCode}</p>
          <Field
            required
            label={words.code}
            autoCapitalize="characters"
            spellCheck={false}
            value={code}
            onValue={setCode}
          />
          <FailureNote
            failure={failure?.code === "bad_code" ? { ...failure, text: words.badCode } : failure}
          />
          <Button big type="submit" variant="wax" icon="tv" aria-disabled={busy}>
            {words.show}
          </Button>
        </form>
      </Parchment>
    </Facade>
  );
}
