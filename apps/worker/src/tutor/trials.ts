import { type Trial, type TrialRequest, tryOnCopy } from "@shellyard/sandbox";
import pLimit from "p-limit";
import type { SessionContext } from "../session-context/session-context.ts";

/** The longest that a question to the student is put off, the wait for a turn included. */
const PATIENCE_MS = 15_000;

/** Each trial takes a container. */
const trying = pLimit(4);

/** What a command does to a copy of the student's files. Without it, they are asked all the same. */
export function tryCommand(
  { services, sandbox }: SessionContext,
  request: TrialRequest,
  cancelled: AbortSignal,
): Promise<Trial | undefined> {
  const signal = AbortSignal.any([cancelled, AbortSignal.timeout(PATIENCE_MS)]);
  const { promise, resolve } = Promise.withResolvers<Trial | undefined>();
  signal.addEventListener("abort", () => resolve(undefined));
  trying(() =>
    signal.aborted ? undefined : tryOnCopy(services.host, sandbox, { ...request, signal }),
  ).then(resolve, (error: unknown) => {
    services.report(error);
    resolve(undefined);
  });
  return promise;
}
