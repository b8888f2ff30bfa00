import { DrizzleQueryError } from "drizzle-orm";

/** An error as it may be logged. A failed query's own message holds every parameter. */
export function loggable(error: unknown): Record<string, unknown> {
  if (error instanceof DrizzleQueryError) {
    const cause: { code?: unknown; constraint_name?: unknown } = Object(error.cause);
    return { query: error.query, code: cause.code, constraint: cause.constraint_name };
  }
  if (error instanceof Error) return { message: error.message, stack: error.stack };
  return { message: String(error) };
}
