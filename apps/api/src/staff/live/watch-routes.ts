import { upgradeWebSocket } from "@hono/node-server";
import { beginWatch, endWatch, renewWatch, terminalsOf, WATCH_SECONDS } from "@shellyard/db";
import { pageOf, terminalView } from "@shellyard/protocol";
import type { WebSocket } from "ws";
import { courseStaff } from "../../shared/access/rules.ts";
import type { Lab } from "../../shared/lab/lab.ts";
import { feature, json, route } from "../../shared/routing/route.ts";
import { TerminalBridge } from "../../student/terminal/bridge.ts";
import { requireTerminal, requireUpgrade, terminalQuery } from "../../student/terminal/routes.ts";
import { byCourseSession, requireRunning, sessionIn } from "./access.ts";

const RENEW_MS = (WATCH_SECONDS * 1_000) / 3;
const TRY_AGAIN_LATER = 1013;

export const watchRoutes = feature()
  .openapi(
    route(courseStaff, {
      method: "get",
      path: "/courses/{id}/sessions/{sessionId}/terminals",
      summary: "List a student's terminals",
      request: { params: byCourseSession },
      responses: { 200: json(pageOf(terminalView), "In the order of their numbers.") },
    }),
    async (c) => {
      const session = await sessionIn(c.var.lab.db, c.req.valid("param"));
      return c.json({ items: terminalsOf(session), nextCursor: null }, 200);
    },
  )
  .openapi(
    route(courseStaff, {
      method: "get",
      path: "/courses/{id}/sessions/{sessionId}/terminal",
      summary: "Watch a student's terminal, by WebSocket",
      description:
        "Input is dropped, and the student sees who watches. " +
        "With no `number`, it follows the student from one terminal to another. " +
        "The output gives the terminal's size as `ESC [ 8 ; rows ; cols t`.",
      request: { params: byCourseSession, query: terminalQuery },
      responses: { 101: { description: "The WebSocket is open." } },
    }),
    async (c) => {
      const { lab, user, tokenId } = c.var;
      requireUpgrade(c.env);
      const session = await sessionIn(lab.db, c.req.valid("param"));
      requireRunning(session, "watch");
      const terminal = c.req.valid("query").number;
      if (terminal !== undefined) requireTerminal(session, terminal);
      lab.viewers.admit(user.id);
      // Recorded before any output is sent, so that the student always knows that they are watched.
      const watchId = await beginWatch(lab.db, user, session);
      lab.bus.news.publish(session.id, { kind: "logged" });
      return upgradeWebSocket(c, {
        onOpen: (_event, { raw }) => {
          const socket = raw as WebSocket;
          const viewer = { userId: user.id, tokenId, sessionId: session.id };
          renewWatchWhileOpen(lab, watchId, socket);
          new TerminalBridge(lab, socket, viewer, { readOnly: true, terminal })
            .run(session)
            .catch(lab.report);
        },
      });
    },
  );

/** Tells the student that staff are watching while the socket is open, and closes it if that fails. */
function renewWatchWhileOpen({ db, report }: Lab, watchId: string, socket: WebSocket): void {
  const renewals = setInterval(async () => {
    const shown = await renewWatch(db, watchId).catch(report);
    if (!shown) socket.close(TRY_AGAIN_LATER);
  }, RENEW_MS);
  socket.once("close", () => {
    clearInterval(renewals);
    endWatch(db, watchId).catch(report);
  });
}
