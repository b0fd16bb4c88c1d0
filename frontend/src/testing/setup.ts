// Runs before each file of component tests. jsdom lays nothing out, and lacks what follows.
import { cleanup, configure } from "@testing-library/react";
import { afterEach, vi } from "vitest";

window.scrollTo = () => {};
window.matchMedia = (media) =>
  Object.assign(new EventTarget(), { media, matches: media.includes("reduce") }) as MediaQueryList;
window.reportError = (error) => {
  throw error;
};
Object.defineProperty(document, "fonts", { value: new Set() });
Element.prototype.scrollIntoView = () => {};
Element.prototype.scrollTo = () => {};
HTMLDialogElement.prototype.showModal = function () {
  this.open = true;
};
HTMLDialogElement.prototype.close = function () {
  this.open = false;
};

// A lazy chunk is compiled when a test first needs it, which takes seconds on a busy machine.
configure({ asyncUtilTimeout: 10_000 });

afterEach(() => {
  cleanup();
  vi.useRealTimers();
  localStorage.clear();
  sessionStorage.clear();
});
