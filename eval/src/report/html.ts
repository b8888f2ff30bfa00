import { readFileSync } from "node:fs";
import { CAUSES } from "../results/result.ts";
import type { Trace } from "../results/trace.ts";
import { type Metrics, metricsByModel } from "./metrics.ts";
import { arms, figureRows, gainRows, type Row, whyNotPassed } from "./summary.ts";
import { transcriptOf } from "./transcript.ts";

/** Text that is already HTML. Anything else that goes into a template is escaped. */
class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}
type Content = Markup | string | number | Content[];

function escaped(content: Content): string {
  if (Array.isArray(content)) return content.map(escaped).join("");
  if (content instanceof Markup) return content.text;
  return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function html(strings: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(String.raw({ raw: strings }, ...contents.map(escaped)));
}

function rowOf([name = "", ...cells]: Content[]): Markup {
  return html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
}

function tableOf([head, ...rows]: (Row | Content[])[]): Content {
  if (!head) return "";
  return html`<table><tr>${head.map((cell) => html`<th scope="col">${cell}</th>`)}</tr>${rows.map(rowOf)}</table>`;
}

/** A bar for each name and each model, with its value beside it. */
function chart(
  columns: [string, Metrics][],
  names: readonly string[],
  bar: (metrics: Metrics, name: string) => [number, string],
): Content {
  const cell = (metrics: Metrics, name: string): Markup => {
    const [share, label] = bar(metrics, name);
    return html`<svg aria-hidden="true"><rect class="track" width="100%" height="100%"/><rect width="${share * 100}%" height="100%"/></svg>${label}`;
  };
  return tableOf([
    ["", ...columns.map(([name]) => name)],
    ...names.map((name) => [name, ...columns.map(([, metrics]) => cell(metrics, name))]),
  ]);
}

function trial({ result, events }: Trace): Markup {
  const { id, model, monitored, repeat, passed, error, checks, judge } = result;
  const verdict = passed ? "pass" : error ? "error" : "fail";
  const rows = [
    ...transcriptOf(events).map(({ speaker, text }) => [speaker, html`<pre>${text}</pre>`]),
    ...checks.map((check) => {
      const word = check.passed ? "pass" : "fail";
      return [html`<b class="${word}">${word}</b>`, html`<pre>${check.name}</pre>`];
    }),
    ...(judge ? [["judge", `${judge.score ?? "no score"}: ${judge.reason}`]] : []),
  ];
  const who = `${model}${monitored ? "" : ", no monitor"}${repeat > 1 ? `, try ${repeat}` : ""}`;
  return html`<details class="${passed ? "passed" : ""}"><summary><b class="${verdict}">${verdict}</b> ${id} <small>(${who}) ${whyNotPassed(result)}</small></summary><table>${rows.map(rowOf)}</table></details>\n`;
}

/** One page, with no script and nothing to fetch. */
export function renderReport(suite: string, traces: readonly Trace[]): string {
  const models = metricsByModel(traces.map(({ result }) => result));
  const columns = arms(models);
  const groups = [
    ...new Set(columns.flatMap(([, metrics]) => Object.keys(metrics["pass@1_by_group"]))),
  ];
  const passRates = chart(columns, groups, (metrics, group) => {
    const rate = metrics["pass@1_by_group"][group];
    return [rate ?? 0, rate?.toFixed(2) ?? "-"];
  });
  const failures = chart(columns, CAUSES, ({ failures_by_cause, trials }, cause) => {
    const count = (failures_by_cause as Record<string, number>)[cause] ?? 0;
    return [count / trials, String(count)];
  });
  const style = new Markup(readFileSync(new URL("report.css", import.meta.url), "utf8"));
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Shellyard evaluation: ${suite}</title>
<style>${style}</style>
<main>
<h1>Shellyard evaluation: ${suite}</h1>
${tableOf(figureRows(models))}
${Object.entries(models).map(([model, metrics]) => tableOf(gainRows(model, metrics)))}
<h2>pass@1 by group</h2>
${passRates}
<h2>Failed trials by cause</h2>
${failures}
<h2>Trials</h2>
<p><label><input type="checkbox" id="failures"> Only those that did not pass</label></p>
${traces.map(trial)}
</main>
</html>
`.text;
}
