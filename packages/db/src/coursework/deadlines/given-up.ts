import { and, eq } from "drizzle-orm";
import { givenUpSteps } from "../../schema/lessons.ts";
import { workspaces } from "../../schema/workspaces.ts";

/** Joins `givenUpSteps` to `workspaces`. */
export const givenUpOfWorkspace = and(
  eq(givenUpSteps.userId, workspaces.userId),
  eq(givenUpSteps.assignmentId, workspaces.assignmentId),
  eq(givenUpSteps.exercise, workspaces.exercise),
);
