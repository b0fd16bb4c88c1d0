import { socketAddress } from "../address";

let ahead: WebSocket | undefined;

/** Gets the handshakes done before anything is ready to say hello. */
export function openSocketAhead(): void {
  ahead = new WebSocket(socketAddress());
}

/** The socket that was opened ahead, unless it is taken or has failed; otherwise a new one. */
export function openSocket(opened: () => void): WebSocket {
  const socket = ahead && ahead.readyState <= ahead.OPEN ? ahead : new WebSocket(socketAddress());
  if (socket === ahead && socket.readyState === socket.OPEN) queueMicrotask(opened);
  else socket.onopen = opened;
  ahead = undefined;
  return socket;
}
