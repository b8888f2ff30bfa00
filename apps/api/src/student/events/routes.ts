import { listEvents, toPage } from "@shellyard/db";
import { eventData, eventQuery, LabError, pageOf, seqParameter } from "@shellyard/protocol";
import { streamSSE } from "hono/streaming";
import { z } from "zod";
import { sessionReader } from "../../shared/access/rules.ts";
import { byId, feature, route } from "../../shared/routing/route.ts";
import { EventFeed } from "./feed.ts";

const anyEvent = z
  .union(
    Object.entries(eventData).map(([type, data]) =>
      z.object({ seq: z.int(), type: z.literal(type), at: z.iso.datetime(), data }),
    ),
  )
  .meta({ id: "Event" });

export const eventRoutes = feature().openapi(
  route(sessionReader, {
    method: "get",
    path: "/sessions/{id}/events",
    summary: "Read or follow a session's events",
    description: "Send `Accept: text/event-stream` to follow. `Last-Event-ID` overrides `after`.",
    duringExam: "own-session",
    request: { params: byId, query: eventQuery },
    responses: {
      200: {
        description: "The events, oldest first.",
        content: {
          "application/json": { schema: pageOf(anyEvent) },
          "text/event-stream": { schema: { type: "string" } },
        },
      },
    },
  }),
  async (c) => {
    const { lab, session, user, tokenId } = c.var;
    const { cursor, limit, live, ...query } = c.req.valid("query");
    const after = cursor ?? query.after;

    // The body of a reply to HEAD is never read, so a stream for one would never end.
    if (c.req.method === "HEAD" || !c.req.header("Accept")?.includes("text/event-stream")) {
      const events = await listEvents(lab.db, session.id, { after, limit: limit + 1 });
      return c.json(
        toPage(events, limit, (event) => event.seq),
        200,
      );
    }

    const resumed = seqParameter.safeParse(c.req.header("Last-Event-ID") || after);
    if (!resumed.success) throw new LabError("invalid", "Last-Event-ID must be an event's seq.");
    lab.viewers.admit(user.id);
    c.header("X-Accel-Buffering", "no");
    return streamSSE(c, (stream) => {
      const viewer = { userId: user.id, tokenId, sessionId: session.id };
      const feed = new EventFeed(lab, stream, { after: resumed.data, live: live === "true" });
      return feed.run(viewer, c.req.raw.signal);
    });
  },
);
