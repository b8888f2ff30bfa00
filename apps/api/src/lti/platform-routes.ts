import {
  addPlatform,
  areMarksPaused,
  changePlatform,
  listPlatforms,
  openRegistration,
  publicKeys,
  removePlatform,
  requireRegistered,
  resumeMarks,
  rotateKey,
  signingKey,
} from "@shellyard/db";
import { canvasConfiguration, checkPlatform } from "@shellyard/lti";
import {
  ltiFinding,
  ltiPlatform,
  ltiPlatformChange,
  ltiTool,
  newLtiPlatform,
  pageOf,
} from "@shellyard/protocol";
import { z } from "zod";
import { administrator } from "../shared/access/rules.ts";
import { ownUrl } from "../shared/http/public-url.ts";
import { byId, feature, json, jsonBody, route } from "../shared/routing/route.ts";
import { toolUrls } from "./tool-urls.ts";

const rotation = z.object({
  atOnce: z.boolean().default(false).describe("Withdraws the other keys now, as after a leak."),
});

export const ltiPlatformRoutes = feature()
  .openapi(
    route(administrator, {
      method: "get",
      path: "/lti/tool",
      summary: "Read what an LMS needs to know of the lab",
      responses: { 200: json(ltiTool, "Its addresses, and its keys from the newest.") },
    }),
    async (c) => {
      const { db, settings } = c.var.lab;
      const urls = toolUrls(c);
      const keys = (await publicKeys(db, settings.SHELLYARD_SECRET)).map(({ id, signsFrom }) => ({
        id,
        signsFrom: signsFrom.toISOString(),
      }));
      const canvasJson = JSON.stringify(canvasConfiguration(urls));
      return c.json({ ...urls, canvasJson, keys, marksPaused: await areMarksPaused(db) }, 200);
    },
  )
  .openapi(
    route(administrator, {
      method: "post",
      path: "/lti/resumption",
      summary: "Let a lab that was restored from a backup send marks again",
      responses: { 200: json(z.object({}), "The marks that are waiting go within seconds.") },
    }),
    async (c) => {
      await resumeMarks(c.var.lab.db);
      return c.json({}, 200);
    },
  )
  .openapi(
    route(administrator, {
      method: "post",
      path: "/lti/keys",
      summary: "Rotate the key with which the lab signs for an LMS",
      request: { body: jsonBody(rotation) },
      responses: { 200: json(z.object({}), "The new key is published, and signs in a day.") },
    }),
    async (c) => {
      const { db, settings } = c.var.lab;
      await rotateKey(db, settings.SHELLYARD_SECRET, c.req.valid("json"));
      return c.json({}, 200);
    },
  )
  .openapi(
    route(administrator, {
      method: "get",
      path: "/lti/platforms",
      summary: "List the LMSs",
      responses: { 200: json(pageOf(ltiPlatform), "All of them.") },
    }),
    async (c) => c.json({ items: await listPlatforms(c.var.lab.db), nextCursor: null }, 200),
  )
  .openapi(
    route(administrator, {
      method: "post",
      path: "/lti/platforms",
      summary: "Add an LMS, which is then registered by an address or by hand",
      request: { body: jsonBody(newLtiPlatform) },
      responses: { 200: json(ltiPlatform, "It has no registration yet.") },
    }),
    async (c) => c.json(await addPlatform(c.var.lab.db, c.req.valid("json")), 200),
  )
  .openapi(
    route(administrator, {
      method: "patch",
      path: "/lti/platforms/{id}",
      summary: "Change an LMS's name, sites or registration",
      request: { params: byId, body: jsonBody(ltiPlatformChange) },
      responses: { 200: json(ltiPlatform, "As it now is.") },
    }),
    async (c) => {
      const { id } = c.req.valid("param");
      return c.json(await changePlatform(c.var.lab.db, id, c.req.valid("json")), 200);
    },
  )
  .openapi(
    route(administrator, {
      method: "delete",
      path: "/lti/platforms/{id}",
      summary: "Remove an LMS",
      request: { params: byId },
      responses: { 200: json(z.object({}), "Its courses, people and marks stay in the lab.") },
    }),
    async (c) => {
      await removePlatform(c.var.lab.db, c.req.valid("param").id);
      return c.json({}, 200);
    },
  )
  .openapi(
    route(administrator, {
      method: "post",
      path: "/lti/platforms/{id}/registration",
      summary: "Make the address for an LMS's Dynamic Registration",
      request: { params: byId },
      responses: { 200: json(z.object({ url: z.string() }), "It works once, for a day.") },
    }),
    async (c) => {
      const secret = await openRegistration(c.var.lab.db, c.req.valid("param").id);
      return c.json({ url: ownUrl(c, `/lti/register/${secret}`) }, 200);
    },
  )
  .openapi(
    route(administrator, {
      method: "post",
      path: "/lti/platforms/{id}/checks",
      summary: "Test an LMS's registration",
      request: { params: byId },
      responses: { 200: json(pageOf(ltiFinding), "What works, and what to do about the rest.") },
    }),
    async (c) => {
      const { db, settings } = c.var.lab;
      const platform = await requireRegistered(db, c.req.valid("param").id);
      const key = await signingKey(db, settings.SHELLYARD_SECRET);
      const items = await checkPlatform(platform, toolUrls(c), key);
      return c.json({ items, nextCursor: null }, 200);
    },
  );
