import { unescape as decode } from "node:querystring";
import type { Machine, Machines } from "../decision/decision.ts";

const LOOPBACK = /^(?:localhost|127(?:\.(?:0|[1-9]\d{0,2})){3}|0\.0\.0\.0|::1|\[::1\])$/;

/** The machine that a name stands for on the machine `from`. Of addresses, only loopback is known. */
export function machineNamed(name: string, from: Machine, machines: Machines): Machine | undefined {
  // Only ASCII, because lowercasing turns some other letters into ASCII ones.
  const plain = name.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  if (LOOPBACK.test(plain)) return from;
  return [machines.own, ...machines.companions].find((machine) => machine.name === plain);
}

export interface Address {
  readonly scheme: string | undefined;
  readonly user: string | undefined;
  readonly host: string;
  readonly path: string;
}

/**
 * Only the URLs that every program reads alike. Programs disagree about a backslash or a second `@`
 * before the host, and curl expands braces there. A port may be a number known only at run time.
 */
const PLAIN_URL =
  /^(?:(?<scheme>[a-z][a-z\d+]*):\/\/)?(?:(?<user>[\w.~%!$&'()*+,;=:-]*)@)?(?<host>[\w.-]+|\[[\da-f:.]+\])(?::[\d\ufdd2]+)?(?<path>[/?#][^\ufdd1]*)?$/i;

export function parseUrl(text: string): Address | undefined {
  const { scheme, user, host, path = "" } = PLAIN_URL.exec(text)?.groups ?? {};
  return host === undefined ? undefined : { scheme: scheme?.toLowerCase(), user, host, path };
}

export function isUrl(text: string): boolean {
  return /^[a-z][a-z\d+.-]*:\/\//i.test(text);
}

/** `[user@]host`, as ssh reads it: the host follows the last `@`. */
export function parseLogin(text: string, path = ""): Address {
  const at = text.lastIndexOf("@");
  const user = at < 0 ? undefined : text.slice(0, at);
  return { scheme: undefined, user, host: text.slice(at + 1), path };
}

/**
 * A path as scp, rsync and git read it, which is on another machine if it is a URL, or has a colon
 * before any slash. `unclear` where a part that is known only at run time could make it so.
 */
export function parseLocation(text: string): Address | "local" | "unclear" {
  if (isUrl(text)) return parseUrl(text) ?? "unclear";
  const [, login, path] = /^((?:\[[^\]/]*\]|[^/:[])+):(.*)$/s.exec(text) ?? [];
  if (login !== undefined) return parseLogin(login, path);
  return /^[^/]*[\ufdd0:]|\ufdd1/.test(text) ? "unclear" : "local";
}

/** The file that the path of a URL names. */
export function fileOfUrl(path: string): string {
  return decode(path.replace(/[?#].*/s, ""));
}
