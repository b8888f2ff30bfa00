import { upgradeWebSocket } from "@hono/node-server";
import { type Session, terminalsOf } from "@shellyard/db";
import {
  FIRST_TERMINAL,
  LabError,
  LIMITS,
  pageOf,
  terminalNumber,
  terminalView,
} from "@shellyard/protocol";
import type { WebSocket } from "ws";
import { z } from "zod";
import { sessionOwner } from "../../shared/access/rules.ts";
import { byId, feature, json, route } from "../../shared/routing/route.ts";
import { askWorker, wake } from "../../shared/sessions/worker.ts";
import { TerminalBridge } from "./bridge.ts";

export const terminalQuery = z.object({ number: terminalNumber.optional() });

export const terminalRoutes = feature()
  .openapi(
    route(sessionOwner, {
      method: "get",
      path: "/sessions/{id}/terminals",
      summary: "List a session's terminals",
      duringExam: "own-session",
      request: { params: byId },
      responses: { 200: json(pageOf(terminalView), "In the order of their numbers.") },
    }),
    (c) => c.json({ items: terminalsOf(c.var.session), nextCursor: null }, 200),
  )
  .openapi(
    route(sessionOwner, {
      method: "post",
      path: "/sessions/{id}/terminals",
      summary: "Open another terminal",
      description: `It starts where the current one is. A session can have ${LIMITS.terminals}.`,
      duringExam: "own-session",
      request: { params: byId },
      responses: { 201: json(terminalView, "The terminal, which is now the current one.") },
    }),
    async (c) => c.json(await askWorker(c.var.lab, c.var.session, "openTerminal", null), 201),
  )
  .openapi(
    route(sessionOwner, {
      method: "delete",
      path: "/sessions/{id}/terminals/{number}",
      summary: "Close a terminal, and hang up on what runs in it",
      description: "The first terminal cannot be closed.",
      duringExam: "own-session",
      request: { params: byId.extend({ number: terminalNumber }) },
      responses: { 204: { description: "It is closed." } },
    }),
    async (c) => {
      const { number } = c.req.valid("param");
      await askWorker(c.var.lab, c.var.session, "closeTerminal", { number });
      return c.body(null, 204);
    },
  )
  .openapi(
    route(sessionOwner, {
      method: "get",
      path: "/sessions/{id}/terminal",
      summary: "Attach to a session's terminal, by WebSocket",
      description:
        "Binary frames are the terminal's bytes, both ways. Text frames are JSON control. " +
        "With no `number`, it is the first terminal.",
      duringExam: "own-session",
      request: { params: byId, query: terminalQuery },
      responses: { 101: { description: "The WebSocket is open." } },
    }),
    async (c) => {
      const { lab, user, tokenId } = c.var;
      requireUpgrade(c.env);
      const terminal = c.req.valid("query").number ?? FIRST_TERMINAL;
      requireTerminal(c.var.session, terminal);
      const session = await wake(lab, c.var.session);
      lab.viewers.admit(user.id);
      return upgradeWebSocket(c, {
        onOpen: (_event, { raw }) => {
          const viewer = { userId: user.id, tokenId, sessionId: session.id };
          new TerminalBridge(lab, raw as WebSocket, viewer, { terminal })
            .run(session)
            .catch(lab.report);
        },
      });
    },
  );

export function requireTerminal(session: Session, wanted: number): void {
  if (terminalsOf(session).some(({ number }) => number === wanted)) return;
  throw new LabError("not_found", `The session has no terminal ${wanted}.`);
}

/** The server adds `wss` to a request's bindings only where it has taken it as an upgrade. */
export function requireUpgrade(bindings: unknown): void {
  if ("wss" in Object(bindings)) return;
  const fix = "Connect with a WebSocket, and let any proxy pass its Upgrade header on.";
  throw new LabError("invalid", `A terminal cannot be read by a plain request. ${fix}`);
}
