/** Whether an `Upgrade` header asks for a WebSocket. Some clients offer HTTP/2 by it, unasked. */
export function wantsWebSocket(upgrade: string | undefined): boolean {
  return upgrade?.toLowerCase() === "websocket";
}
