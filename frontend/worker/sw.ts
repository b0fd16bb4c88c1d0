// The service worker. It is a classic script, so it may import no code that the page also uses.
import { keepPageAtHand } from "./offline";
import { answerCalls } from "./push";

declare const self: ServiceWorkerGlobalScope;

keepPageAtHand(self);
answerCalls(self);
