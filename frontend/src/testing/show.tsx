import { act, render } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { Suspense, type ReactNode } from "react";
import { SWRConfig } from "swr";
import { navigate } from "@/kit/navigation/router";
import { Notifications } from "@/kit/server/Notifications";
import { session } from "@/kit/server/connection";

/**
 * Draws a screen with an empty cache and a new connection, so make the `FakeTavern` first.
 * `at` is the address, such as "friends?preset=rush". Returns the user who taps and types.
 */
export async function show(page: ReactNode, { at = "" } = {}) {
  navigate(at, { replace: true });
  session.restart();
  await act(async () =>
    render(
      <SWRConfig value={{ provider: () => new Map() }}>
        <Suspense>{page}</Suspense>
        <Notifications />
      </SWRConfig>,
    ),
  );
  return userEvent.setup({ delay: null });
}
