import { Store } from "@/kit/browser/signal";
import { playerStorage } from "@/kit/net/identity";

/** Set while "Is that you?" is open, with the name to ask the innkeeper for. */
export const isThatYouDialog = new Store<{ name: string } | undefined>(undefined);

export function askIsThatYou(name: string): void {
  isThatYouDialog.set({ name });
}

/** The innkeeper may answer hours later, so the browser remembers that it has asked. */
export const knocked = new Store(playerStorage().read("knocked", false));
knocked.subscribe(() => playerStorage().write("knocked", knocked.get()));
