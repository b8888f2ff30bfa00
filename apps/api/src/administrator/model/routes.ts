import { checkModel, explainOutcome, startOllama } from "@shellyard/models";
import {
  finding,
  LabError,
  modelChange,
  modelDownload,
  modelReadiness,
  modelSettingsView,
  pageOf,
} from "@shellyard/protocol";
import { z } from "zod";
import { administrator, signedIn } from "../../shared/access/rules.ts";
import { feature, json, jsonBody, route } from "../../shared/routing/route.ts";
import { readDownload, startDownload, stopDownload } from "./downloads.ts";
import { changeSettings, readSettings, viewOf } from "./settings.ts";

const SETTINGS = { 200: json(modelSettingsView, "The settings in force. Never the key.") };
const FINDINGS = { 200: json(pageOf(finding), "The checks in order, up to the first failure.") };
const DOWNLOAD = {
  200: json(z.object({ download: modelDownload.nullable() }), "Null if there was none lately."),
};

export const modelRoutes = feature()
  .openapi(
    route(signedIn, {
      method: "get",
      path: "/model/readiness",
      summary: "Ask whether the model would answer now",
      responses: {
        200: json(modelReadiness, "An administrator's question may send a short chat request."),
      },
    }),
    async (c) => c.json(await c.var.lab.modelStatus.readiness({ mayTry: c.var.user.isAdmin }), 200),
  )
  .openapi(
    route(administrator, {
      method: "get",
      path: "/model",
      summary: "Read the model's settings",
      responses: SETTINGS,
    }),
    async (c) => c.json(viewOf(await readSettings(c.var.lab)), 200),
  )
  .openapi(
    route(administrator, {
      method: "put",
      path: "/model",
      summary: "Save the model's settings, which every worker uses from its next turn",
      request: { body: jsonBody(modelChange) },
      responses: SETTINGS,
    }),
    async (c) => c.json(await changeSettings(c.var.lab, c.var.user.id, c.req.valid("json")), 200),
  )
  .openapi(
    route(administrator, {
      method: "delete",
      path: "/model",
      summary: "Forget the saved settings and key, and use the environment's",
      responses: SETTINGS,
    }),
    async (c) => c.json(await changeSettings(c.var.lab, c.var.user.id), 200),
  )
  .openapi(
    route(administrator, {
      method: "get",
      path: "/model/checks",
      summary: "Check the server and the model, and read how the last chat request ended",
      responses: FINDINGS,
    }),
    async (c) => {
      const { settings, model, lastOutcome } = await c.var.lab.modelStatus.connection();
      const items = await Array.fromAsync(checkModel(settings, { model, quick: true }));
      if (items.at(-1)?.status !== "failed")
        items.push(explainOutcome(await lastOutcome(), settings));
      return c.json({ items, nextCursor: null }, 200);
    },
  )
  .openapi(
    route(administrator, {
      method: "post",
      path: "/model/checks",
      summary: "Run every check, with a tool call, on the settings in force or on a draft",
      description: "Nothing is saved. The reply waits for the model to load.",
      request: {
        body: jsonBody(z.strictObject({ draft: modelChange.optional() }), { required: false }),
      },
      responses: FINDINGS,
    }),
    async (c) => {
      const { lab } = c.var;
      const signal = AbortSignal.any([c.req.raw.signal, lab.closing]);
      const { draft } = c.req.valid("json");
      const model = draft ? undefined : (await lab.modelStatus.connection()).model;
      const checks = checkModel(await readSettings(lab, draft), { model, signal });
      return c.json({ items: await Array.fromAsync(checks), nextCursor: null }, 200);
    },
  )
  .openapi(
    route(administrator, {
      method: "post",
      path: "/model/start",
      summary: "Start Ollama on the API's machine, if that is what is missing",
      responses: { 200: json(z.object({ started: z.boolean() }), "Whether it had to be started.") },
    }),
    async (c) => {
      const settings = await readSettings(c.var.lab);
      const findings = await Array.fromAsync(checkModel(settings, { quick: true }));
      if (findings.at(-1)?.remedy !== "start") return c.json({ started: false }, 200);
      await startOllama(settings.baseUrl).catch((error: Error) => {
        throw new LabError("conflict", error.message);
      });
      return c.json({ started: true }, 200);
    },
  )
  .openapi(
    route(administrator, {
      method: "get",
      path: "/model/download",
      summary: "Read the progress of the model's download",
      responses: DOWNLOAD,
    }),
    async (c) => c.json({ download: await readDownload(c.var.lab) }, 200),
  )
  .openapi(
    route(administrator, {
      method: "post",
      path: "/model/download",
      summary: "Have Ollama download the model, or its newest version",
      responses: DOWNLOAD,
    }),
    async (c) => {
      const { lab } = c.var;
      await startDownload(lab, await readSettings(lab));
      return c.json({ download: await readDownload(lab) }, 200);
    },
  )
  .openapi(
    route(administrator, {
      method: "delete",
      path: "/model/download",
      summary: "Stop the download",
      responses: DOWNLOAD,
    }),
    async (c) => {
      await stopDownload(c.var.lab);
      return c.json({ download: await readDownload(c.var.lab) }, 200);
    },
  );
