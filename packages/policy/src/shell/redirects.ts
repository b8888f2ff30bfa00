import { locate } from "../effects/locate.ts";
import { read } from "../effects/reading.ts";
import { write } from "../effects/writing.ts";
import { joinPieces, partPieces } from "../expansion/pieces.ts";
import { assign } from "../expansion/variables.ts";
import { expandText, expandWord } from "../expansion/words.ts";
import { connect, exchangeData } from "../machines/connecting.ts";
import type { DraftEffect } from "../state/analysis.ts";
import type { Field, Step } from "../state/step.ts";
import type { HereDoc, Redirect, Redirection } from "../syntax/parse.ts";
import { ANY, NUMBER } from "../text/unknown.ts";

export interface Streams {
  /** The write that standard output goes to. */
  sink?: DraftEffect | undefined;
  /** Whether standard output was sent anywhere else, or mixed with anything. */
  diverted: boolean;
  /** Whether a redirect could fail, and so keep the command from running. */
  fallible: boolean;
}

/** Judges redirects in order, and points the step's descriptors and input at them. */
export function applyRedirects(step: Step, redirects: readonly Redirection[]): Streams {
  const streams: Streams = { diverted: false, fallible: false };
  for (const redirect of redirects) {
    const { descriptor, operator } = redirect;
    let number = operator.startsWith("<") ? "0" : "1";
    if (descriptor?.type === "FileDescriptor") number = String(descriptor.value);
    if (descriptor?.type === "FileDescriptorVariable") {
      assign(step, { text: descriptor.name, span: step.spanOf(descriptor) }, [NUMBER]);
      step.flag("shell-setting", { text: `{${descriptor.name}}`, span: step.spanOf(descriptor) });
      number = "10";
    }

    let input: string | undefined;
    if (redirect.type === "HereDoc") input = hereDocument(step, redirect);
    else if (!redirect.target) continue;
    else if (redirect.type === "HereString") input = `${expandText(step, redirect.target).text}\n`;
    else {
      const { target } = redirect;
      const words = step.context.plainShell ? [expandText(step, target)] : expandWord(step, target);
      for (const word of words) open(step, redirect, number, word, streams);
    }
    if (number === "0") step.context = { ...step.context, input };
  }
  return streams;
}

function open(step: Step, redirect: Redirect, number: string, word: Field, streams: Streams): void {
  const { operator } = redirect;
  const target = { ...word, span: step.spanOf(redirect) };
  const duplicate = operator.endsWith("&") && /^(?:\d+-?|-)$/.test(word.text);
  let effect: DraftEffect | undefined;
  let path: string | undefined;

  // A closed descriptor goes to whichever file a program opens next.
  if (duplicate && word.text === "-") path = ANY;
  else if (duplicate) path = step.shell.descriptors.get(String(Number.parseInt(word.text, 10)));
  else if (/^\/dev\/(?:tcp|udp)\//.test(word.text)) openSocket(step, target);
  else if (operator === "<" || operator === "<&") path = read(step, target);
  else {
    effect = write(step, target, operator.endsWith(">>") ? "append" : "overwrite");
    path = locate(step, target);
    step.analysis.redirectsToFiles ||= effect !== undefined;
  }

  const both = operator.startsWith("&") || (operator === ">&" && !duplicate);
  const descriptors = new Map(step.shell.descriptors);
  for (const changed of both ? ["1", "2"] : [number]) {
    if (path === undefined) descriptors.delete(changed);
    else descriptors.set(changed, path);
  }
  if (duplicate && /\d-$/.test(word.text)) descriptors.set(word.text.slice(0, -1), ANY);
  if (descriptors.size + step.shell.descriptors.size > 0) step.update({ descriptors });

  streams.fallible ||=
    !/^(?:[12]|\/dev\/null)$/.test(word.text) || (!duplicate && path !== undefined);
  streams.diverted ||= number === "1" || duplicate;
  if (number === "1") streams.sink = operator === "<>" ? undefined : effect;
}

function openSocket(step: Step, target: Field): void {
  const [, , , host = ""] = target.text.split("/");
  if (!step.analysis.machines) step.flag("network", target);
  else exchangeData(step, target, connect(step, { ...target, text: host }));
}

function hereDocument(step: Step, { body, delimiter, operator }: HereDoc): string {
  const untabbed = (text: string): string =>
    operator === "<<-" ? text.replace(/^\t+/gm, "") : text;
  if (delimiter?.quoted) return untabbed(body.text);
  if (body.parts) return untabbed(joinPieces(partPieces(step, body.parts, true)));
  return untabbed(body.text.replace(/\\(?:\n|([\\$`]))/g, "$1"));
}
