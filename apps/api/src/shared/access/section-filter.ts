import { requireSection } from "@shellyard/db";
import { sectionFilter } from "@shellyard/protocol";
import type { MiddlewareHandler } from "hono";
import { z } from "zod";

export function takesSectionFilter(query: unknown): boolean {
  return query instanceof z.ZodObject && "sectionId" in query.shape;
}

/** Refuses another course's section, which would otherwise give a misleading empty list. */
export const requireOwnSection: MiddlewareHandler = async (c, next) => {
  const sectionId = sectionFilter.safeParse(c.req.query()).data?.sectionId;
  if (sectionId) await requireSection(c.var.lab.db, c.var.course.id, sectionId);
  await next();
};
