import type { Machine } from "../decision/decision.ts";
import type { Field, Step } from "../state/step.ts";
import { isKnown } from "../text/unknown.ts";
import { machineNamed, parseUrl } from "./addresses.ts";
import { sendInput } from "./sending.ts";

const PROXY = /^(?!no_)\w+_proxy$/i;
/** Variables that change where a name leads, or name a file or a program that could. */
const REROUTING =
  /^(?:HOSTALIASES|LOCALDOMAIN|RES_OPTIONS|CURL_HOME|(?:SYSTEM_)?WGETRC|APT_CONFIG|PIP_(?:\w*INDEX_URL|FIND_LINKS|CONFIG_FILE)|RSYNC_CONNECT_PROG|GIT_(?:SSH|PROXY_COMMAND|CONFIG\w*|DIR))$/;

/** The machine of the session that a name stands for, on `from` or here. Any other is refused. */
export function findHost(step: Step, host: Field, from?: Machine): Machine | undefined {
  const { machines, visit } = step.analysis;
  const machine =
    machines && machineNamed(host.text, from ?? visit?.machine ?? machines.own, machines);
  if (!machine) step.flag(isKnown(host.text) ? "other-host" : "unknown-host", host);
  return machine;
}

/** Like `findHost`, for a machine that the command does connect to. */
export function connect(step: Step, host: Field, from?: Machine): Machine | undefined {
  for (const [name, { items, exported }] of step.shell.variables) {
    if (!exported || !items[0]) continue;
    if (REROUTING.test(name)) step.flag("unknown-host", host, name);
    else if (PROXY.test(name)) findUrlHost(step, { ...host, text: items[0] });
  }
  const machine = findHost(step, host, from);
  if (machine) step.record({ kind: "connect", host: machine.name });
  return machine;
}

export function findUrlHost(step: Step, url: Field, find = findHost): Machine | undefined {
  const address = parseUrl(url.text);
  if (!address) step.flag("unknown-host", url);
  return address && find(step, { ...url, text: address.host });
}

export function connectToUrl(step: Step, url: Field): Machine | undefined {
  return findUrlHost(step, url, connect);
}

/** Notes that a machine may change over a connection, where the kernel cannot confine it. */
export function changeOver(step: Step, word: Field, machine: Machine | undefined): void {
  if (!machine) return;
  const origin = step.analysis.visit?.origin ?? step;
  origin.flagDespiteAllowList("remote-change", word, machine.name);
  if (machine === origin.analysis.machines?.own) origin.record({ kind: "execute" });
  else origin.analysis.remoteChanges.push({ kind: "execute", host: machine.name });
}

/** A raw connection. What the other end does with the bytes cannot be known. */
export function exchangeData(step: Step, word: Field, machine: Machine | undefined): void {
  changeOver(step, word, machine);
  sendInput(step, word);
}
