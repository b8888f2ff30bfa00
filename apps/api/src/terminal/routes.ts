import { upgradeWebSocket } from "@hono/node-server";
import { LabError } from "@shellyard/protocol";
import type { WebSocket } from "ws";
import { sessionOwner } from "../access/rules.ts";
import { byId, feature, route } from "../http/route.ts";
import { wake } from "../sessions/worker.ts";
import { TerminalBridge } from "./bridge.ts";

export const terminalRoutes = feature().openapi(
  route(sessionOwner, {
    method: "get",
    path: "/sessions/{id}/terminal",
    summary: "Attach to a session's terminal, by WebSocket",
    description: "Binary frames are the terminal's bytes, both ways. Text frames are JSON control.",
    duringExam: "own-session",
    request: { params: byId },
    responses: { 101: { description: "The WebSocket is open." } },
  }),
  async (c) => {
    const { lab, user, tokenId } = c.var;
    requireUpgrade(c.env);
    const session = await wake(lab, c.var.session);
    lab.viewers.admit(user.id);
    return upgradeWebSocket(c, {
      onOpen: (_event, { raw }) => {
        const viewer = { userId: user.id, tokenId, sessionId: session.id };
        new TerminalBridge(lab, raw as WebSocket, viewer).run(session).catch(lab.report);
      },
    });
  },
);

/** The server adds `wss` to a request's bindings only where it has taken it as an upgrade. */
export function requireUpgrade(bindings: unknown): void {
  if ("wss" in Object(bindings)) return;
  const fix = "Connect with a WebSocket, and let any proxy pass its Upgrade header on.";
  throw new LabError("invalid", `A terminal cannot be read by a plain request. ${fix}`);
}
