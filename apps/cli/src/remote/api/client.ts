import type { Api } from "@shellyard/api";
import type { ErrorCode, Page } from "@shellyard/protocol";
import { hc } from "hono/client";
import { currentLogin } from "./logins.ts";

const ROOT = "/api/v1";

/** A request that failed, with a message that is fit to show. */
export class ApiError extends Error {
  readonly code: ErrorCode | "internal" | "offline";

  constructor(code: ApiError["code"], message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export function failedWith(error: unknown, ...codes: ApiError["code"][]): error is ApiError {
  return error instanceof ApiError && codes.includes(error.code);
}

/** A lab, as one caller reaches it. */
export interface Lab {
  url: string;
  headers: Record<string, string>;
  api: ReturnType<typeof hc<Api>>;
}

export function labAt({ url, token }: { url: string; token?: string }): Lab {
  const headers: Lab["headers"] = token ? { Authorization: `Bearer ${token}` } : {};
  return { url, headers, api: hc<Api>(url + ROOT, { fetch: request, headers }) };
}

export async function currentLab(): Promise<Lab> {
  return labAt(await currentLogin());
}

export function terminalUrl({ url }: Lab, sessionId: string, number: number): string {
  return `${url.replace(/^http/, "ws")}${ROOT}/sessions/${sessionId}/terminal?number=${number}`;
}

/** The body of a call's reply: `read(api.me.$get())`. */
export async function read<Body>(reply: Promise<{ json(): Promise<Body> }>): Promise<Body> {
  return (await reply).json();
}

/** The items of a list, from as many pages as it takes to have `most`. */
export async function readList<Item>(
  fetchPage: (cursor: string | undefined) => Promise<{ json(): Promise<Page<Item>> }>,
  most = Infinity,
): Promise<Item[]> {
  const items: Item[] = [];
  let cursor: string | undefined;
  do {
    const page = await read(fetchPage(cursor));
    items.push(...page.items);
    cursor = page.nextCursor ?? undefined;
  } while (cursor && items.length < most);
  return items.slice(0, most);
}

/** `fetch`, but anything other than the lab's own success is thrown as an `ApiError`. */
async function request(input: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  const { origin } = new URL(String(input));
  // Followed, a redirect could take a password to another host.
  const response = await fetch(input, { ...init, redirect: "manual" }).catch((error: Error) => {
    init?.signal?.throwIfAborted();
    throw unreachable(origin, error.cause ?? error);
  });
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
  if (response.ok && !isPage) return response;

  const body: { error?: Partial<ApiError> } | null = await response.json().catch(() => null);
  const { code, message } = body?.error ?? {};
  if (code && message) throw new ApiError(code, message);
  // A proxy in front of the lab answers in its own way.
  if (response.status >= 500) {
    throw new ApiError("unavailable", `${origin} answered ${response.status}. Try again soon.`);
  }
  const moved = URL.parse(response.headers.get("Location") ?? "")?.origin;
  const answer = moved ? `redirects to ${moved}` : `answered ${response.status}, and not as a lab`;
  throw new ApiError("invalid", `${origin} ${answer}. Check the address.`);
}

function unreachable(origin: string, cause: unknown): ApiError {
  const { code, message } = cause as NodeJS.ErrnoException;
  const fix = /CERT|SIGNATURE/.test(code ?? "")
    ? "If the lab has its own certificate authority, name its file in NODE_EXTRA_CA_CERTS."
    : "Check the address and your connection.";
  return new ApiError("offline", `Cannot reach ${origin} (${code ?? message}). ${fix}`, { cause });
}
