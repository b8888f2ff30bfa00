import { readSettings } from "@shellyard/protocol";
import { expect, test } from "vitest";
import { mayReadMetrics } from "./metrics-access.ts";

const TOKEN = { SHELLYARD_METRICS_TOKEN: "sixteen-or-more-letters" };
const PUBLISHED = { SHELLYARD_PUBLIC_URL: "https://lab.example.edu" };
const bearing = (token) => ({ peer: "192.0.2.7", headers: { Authorization: `Bearer ${token}` } });

test.each([
  ["a direct request on loopback", true, {}],
  ["one over IPv6", true, { peer: "::1", host: "[::1]" }],
  ["another machine", false, { peer: "192.0.2.7" }],
  ["a proxy on this machine", false, { headers: { "X-Forwarded-For": "127.0.0.1" } }],
  ["a request for another host name", false, { host: "lab.example.edu" }],
  ["loopback behind a proxy that may say nothing", false, { env: PUBLISHED }],
  ["loopback beside a trusted proxy", true, { env: { ...PUBLISHED, SHELLYARD_TRUST_PROXY: "1" } }],
  ["the token", true, { ...bearing(TOKEN.SHELLYARD_METRICS_TOKEN), env: TOKEN }],
  ["another token", false, { ...bearing("guess"), env: TOKEN }],
])(
  "metrics are open to %s: %s",
  (_, open, { peer = "127.0.0.1", host = "127.0.0.1", headers, env }) => {
    const request = new Request(`http://${host}:8080/metrics`, { headers });
    expect(mayReadMetrics(request, peer, readSettings(env ?? {}))).toBe(open);
  },
);
