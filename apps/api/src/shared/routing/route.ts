import { OpenAPIHono, type RouteConfig } from "@hono/zod-openapi";
import { LabError, LIMITS } from "@shellyard/protocol";
import type { Env, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { z } from "zod";
import { type DuringExam, examGuard } from "../access/during-exam.ts";
import type { Access } from "../access/rules.ts";
import { requireOwnSection, takesSectionFilter } from "../access/section-filter.ts";
import { errorBody } from "../http/errors.ts";
import type { LabEnv } from "../lab/lab.ts";
import { dropBlankParameters, dropEmptyBody } from "./blank-input.ts";
import { invalidInput } from "./invalid-input.ts";

type Description = Omit<RouteConfig, "middleware" | "security" | "hide"> & {
  summary: string;
  /** For a route that takes more than JSON does. */
  maxBodyBytes?: number;
  /** Left out, the route is shut to a student whose exam runs. */
  duringExam?: DuringExam;
};

interface JsonContent<Schema> {
  content: { "application/json": { schema: Schema } };
}

/** The routes of one feature. Add each with `.openapi(route(…), handler)`. */
export function feature(): OpenAPIHono<LabEnv> {
  return new OpenAPIHono<LabEnv>({
    defaultHook: (result) => {
      if (!result.success) throw invalidInput(result.error);
    },
  });
}

/** Describes a route, starting with who may call it. Access is checked before any input is read. */
export function route<Granted extends Env, const Route extends Description>(
  access: Access<Granted>,
  description: Route,
): Route & { middleware: MiddlewareHandler<Granted> } {
  const {
    maxBodyBytes = LIMITS.jsonBodyBytes,
    duringExam = "shut",
    ...config
  }: Description = description;
  const { query, body } = config.request ?? {};
  const middleware: MiddlewareHandler[] = [access.guard, examGuard(duringExam)];
  if (query) middleware.push(dropBlankParameters);
  if (takesSectionFilter(query)) middleware.push(requireOwnSection);
  if (maxBodyBytes > LIMITS.jsonBodyBytes) middleware.push(queueUpload);
  if (body) middleware.push(limitBody(maxBodyBytes));
  if (body && !body.required) middleware.push(dropEmptyBody);

  const complete: RouteConfig = {
    ...config,
    middleware,
    "x-access": access.name,
    ...(access.name === "anyone" ? { security: [] } : { "x-during-exam": duringExam }),
    responses: { ...config.responses, default: json(errorBody, "A refusal or a failure.") },
  };
  // Errors are left out of the type, so that a typed client sees only what success returns.
  return complete as Route & { middleware: MiddlewareHandler<Granted> };
}

export const byId = z.object({ id: z.guid() });

export function json<Schema>(
  schema: Schema,
  description: string,
): JsonContent<Schema> & { description: string } {
  return { description, content: { "application/json": { schema } } };
}

export function jsonBody<Schema>(
  schema: Schema,
  { required = true } = {},
): JsonContent<Schema> & { required: boolean } {
  return { required, content: { "application/json": { schema } } };
}

/** An upload that waits is left unread, and so costs no memory. */
const queueUpload: MiddlewareHandler = (c, next) =>
  c.var.lab.requestLimits.transfer(c.var.user.id, next);

export function limitBody(maxSize: number): MiddlewareHandler {
  const size = maxSize >= 2 ** 20 ? `${maxSize / 2 ** 20} MiB` : `${maxSize / 2 ** 10} KiB`;
  return bodyLimit({
    maxSize,
    onError: () => {
      throw new LabError("too_large", `That is too large. The most that can be sent is ${size}.`);
    },
  });
}
