/** Hosts that seldom have a certificate: a bare name, an IP address, or Ollama's port. */
const PLAIN_HTTP =
  /^(([\w-]+|[\d.]+|\[[\da-f:]+\]|[\w.-]+\.(local|internal|lan))(?!:443\b)(:\d+)?|[\w.-]+:11434)(\/|$)/i;
/** A service's manual often shows the address of one route, and that is what gets copied. */
const ROUTE =
  /(\/chat\/completions|\/completions|\/responses|\/models|(?<=\/api)\/(chat|generate))$/;

/** Fixes the mistakes in a model server's address that can be seen without contacting it. */
export function normalizeBaseUrl(typed: string): string {
  const text = typed.trim().replace(/^(["'])(.*)\1$/, "$2");
  const hasScheme = /^(https?\b|[a-z]+:\/)/i.test(text);
  const whole = hasScheme ? text : `${PLAIN_HTTP.test(text) ? "http" : "https"}://${text}`;
  const [, origin, path] = /^(\w+:\/\/[^/]+)([^?#]*)$/.exec(whole) ?? [];
  if (path === undefined) return text === "" ? text : whole;
  return origin + path.replace(/\/+/g, "/").replace(/\/$/, "").replace(ROUTE, "");
}

/** The address as given, and then those that may have been meant. All are on the same server. */
export function likelyBaseUrls(baseUrl: string): string[] {
  const given = normalizeBaseUrl(baseUrl);
  if (/[^/]\/v1$/.test(given) && !given.endsWith("/v1/v1")) return [given];
  return [...new Set([given, `${given.replace(/(\/v1){2}$/, "")}/v1`, `${serverRoot(given)}/v1`])];
}

/** Where Ollama's own routes begin, also behind a proxy that adds to the path. */
export function serverRoot(baseUrl: string): string {
  const { origin, pathname } = new URL(baseUrl);
  return origin + pathname.replace(/(\/api)?(\/v1)*\/?$/, "");
}
