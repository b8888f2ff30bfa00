import type { Api } from "@shellyard/api";
import type { ErrorCode } from "@shellyard/protocol";
import { hc } from "hono/client";

const ROOT = "/api/v1";

/** A request that failed, with a message that is fit to show. */
export class ApiError extends Error {
  readonly code: ErrorCode | "internal" | "offline";

  constructor(code: ApiError["code"], message: string) {
    super(message);
    this.code = code;
  }
}

export function failedWith(error: unknown, ...codes: ApiError["code"][]): boolean {
  return error instanceof ApiError && codes.includes(error.code);
}

/** `fetch`, but anything other than success is thrown as an `ApiError`. */
export async function request(input: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  const response = await fetch(input, init).catch(() => {
    throw new ApiError("offline", "The lab cannot be reached. Check your connection.");
  });
  if (response.ok) return response;
  // An error from a proxy in front of the lab does not have the API's JSON body.
  const body: { error?: Pick<ApiError, "code" | "message"> } | null = await response
    .json()
    .catch(() => null);
  throw new ApiError(
    body?.error?.code ?? "unavailable",
    body?.error?.message ?? `The lab's server answered ${response.status}. Try again in a moment.`,
  );
}

export const api = hc<Api>(ROOT, { fetch: request });
export const sessionApi = api.sessions[":id"];
export const courseApi = api.courses[":id"];

/** The body of a call's reply: `read(api.me.$get())`. */
export async function read<Body>(reply: Promise<{ json(): Promise<Body> }>): Promise<Body> {
  return (await reply).json();
}

export function eventsUrl(sessionId: string, after: number): string {
  return `${ROOT}/sessions/${sessionId}/events?after=${after}&live=true`;
}

export function terminalUrl(sessionId: string, number: number | undefined): string {
  const query = number === undefined ? "" : `?number=${number}`;
  return `${location.origin.replace(/^http/, "ws")}${ROOT}/sessions/${sessionId}/terminal${query}`;
}

/** With no number, it follows the student from one terminal to another. */
export function watchUrl(courseId: string, sessionId: string, number: number | undefined): string {
  return terminalUrl(sessionId, number).replace(ROOT, `${ROOT}/courses/${courseId}`);
}

export function asciicastUrl(courseId: string, recordingId: string): string {
  return `${ROOT}/courses/${courseId}/recordings/${encodeURIComponent(recordingId)}/asciicast`;
}

export function figureUrl(sessionId: string, path: string): string {
  return `${ROOT}/sessions/${sessionId}/figures/${encodeURIComponent(path.toWellFormed())}`;
}

export function fileUrl(sessionId: string, path: string): string {
  const segments = path.toWellFormed().split("/").map(encodeURIComponent);
  return `${ROOT}/sessions/${sessionId}/files/${segments.join("/")}`;
}
