import { findHand, listWatchers, lowerHand, raiseHand, type Session } from "@shellyard/db";
import { type AttentionView, attentionView, handRequest } from "@shellyard/protocol";
import { sessionOwner, sessionReader } from "../../shared/access/rules.ts";
import type { Lab } from "../../shared/lab/lab.ts";
import { byId, feature, json, jsonBody, route } from "../../shared/routing/route.ts";

const responses = { 200: json(attentionView, "The student's hand, and who is watching.") };

export const handRoutes = feature()
  .openapi(
    route(sessionReader, {
      method: "get",
      path: "/sessions/{id}/attention",
      summary: "See whether the student's hand is up, and who watches the terminal",
      duringExam: "own-session",
      request: { params: byId },
      responses,
    }),
    async (c) => c.json(await attentionOf(c.var.lab, c.var.session), 200),
  )
  .openapi(
    route(sessionOwner, {
      method: "put",
      path: "/sessions/{id}/hand",
      summary: "Raise a hand",
      duringExam: "own-session",
      request: { params: byId, body: jsonBody(handRequest, { required: false }) },
      responses,
    }),
    async (c) => {
      const { lab, session } = c.var;
      await raiseHand(lab.db, session, c.req.valid("json").note?.trim() ?? "");
      lab.bus.news.publish(session.id, { kind: "logged" });
      return c.json(await attentionOf(lab, session), 200);
    },
  )
  .openapi(
    route(sessionOwner, {
      method: "delete",
      path: "/sessions/{id}/hand",
      summary: "Lower one's hand",
      duringExam: "own-session",
      request: { params: byId },
      responses,
    }),
    async (c) => {
      const { lab, session } = c.var;
      await lowerHand(lab.db, session);
      return c.json(await attentionOf(lab, session), 200);
    },
  );

async function attentionOf({ db }: Lab, session: Session): Promise<AttentionView> {
  const [hand, watchers] = await Promise.all([findHand(db, session), listWatchers(db, session.id)]);
  return { hand, watchers };
}
