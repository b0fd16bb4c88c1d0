/** Where the server's root is. It may be a sub-path, so every address is resolved against it. */
const ROOT = typeof document === "undefined" ? "http://localhost/" : document.baseURI;

export function address(path = ""): URL {
  return new URL(path, new URL(".", ROOT));
}

/** Only ngrok's free plan has a quota of requests, and it serves from ngrok's own domains. */
export function isMetered(hostname = address().hostname): boolean {
  return /\.ngrok(-free)?\.[a-z]+$/.test(hostname);
}

export function socketAddress(): string {
  return address("api/v1/ws").href.replace(/^http/, "ws");
}
