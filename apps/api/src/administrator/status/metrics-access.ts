import { hash, timingSafeEqual } from "node:crypto";
import type { Settings } from "@shellyard/protocol";

const LOOPBACK = /^(?:(?:::ffff:)?127(?:\.\d+){3}|\[?::1\]?|localhost)$/;
const PROXY_HEADER = /^(?:forwarded|via|x-real-ip|x-forwarded-.*)$/;

/** Metrics are for whoever has the token, and for a request that began on this machine. */
export function mayReadMetrics(
  { url, headers }: Request,
  peer: string | undefined,
  settings: Settings,
): boolean {
  const token = settings.SHELLYARD_METRICS_TOKEN;
  const given = /^Bearer +(.+)/i.exec(headers.get("Authorization") ?? "")?.[1];
  if (token && given && timingSafeEqual(digest(token), digest(given))) return true;

  // A proxy on this machine also comes from loopback, and only a trusted one is sure to say so.
  const isPublished = !isLocal(settings.SHELLYARD_PUBLIC_URL ?? url);
  if (isPublished && !settings.SHELLYARD_TRUST_PROXY) return false;
  const isProxied = [...headers.keys()].some((name) => PROXY_HEADER.test(name));
  return !isProxied && LOOPBACK.test(peer ?? "") && isLocal(url);
}

const digest = (text: string): Buffer => hash("sha256", text, "buffer");
const isLocal = (url: string): boolean => LOOPBACK.test(new URL(url).hostname);
