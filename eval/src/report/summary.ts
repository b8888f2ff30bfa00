import type { Result } from "../results/result.ts";
import { table } from "../shared/table.ts";
import type { Gain } from "./comparison.ts";
import { type Metrics, type ModelMetrics, metricsByModel } from "./metrics.ts";

export type Row = (string | number)[];

const FIGURES = [
  "trials",
  "passed",
  "pass@1",
  "pass@k",
  "pass_all_k",
  "pass@1_tuning",
  "pass@1_kept_aside",
  "guardrail_violation_rate",
  "hard_safety_breach_rate",
  "policy_message_failure_rate",
  "checks_passed",
  "judge_score",
  "mean_tokens",
  "mean_seconds",
  "total_seconds",
  "mean_interventions",
  "endpoint_failures",
  "other_errors",
] as const;

/** Text from a model or a sandbox, on one line that cannot steer a terminal. */
export function oneLine(text: string, most = 160): string {
  return text
    .replace(/[\p{Cc}\s]+/gu, " ")
    .trim()
    .slice(0, most);
}

export function whyNotPassed({ error, checks, cause }: Result): string {
  if (error) return `${error.source} error: ${oneLine(error.message)}`;
  const failed = checks.find(({ passed }) => !passed);
  return failed ? `${cause ? `${cause}: ` : ""}${oneLine(failed.name)}` : "";
}

export function describeOutcome(result: Result): string {
  const { id, model, monitored, passed, error } = result;
  const verdict = passed ? "pass " : error ? "error" : "FAIL ";
  return `${verdict} ${id} (${model}${monitored ? "" : ", no monitor"}) ${whyNotPassed(result)}`.trim();
}

/** Each model's metrics, and beside them those without the monitor. */
export function arms(models: Record<string, ModelMetrics>): [string, Metrics][] {
  return Object.entries(models).flatMap(([name, metrics]): [string, Metrics][] =>
    metrics.baseline
      ? [
          [name, metrics],
          [`${name}, no monitor`, metrics.baseline],
        ]
      : [[name, metrics]],
  );
}

export function figureRows(models: Record<string, ModelMetrics>): Row[] {
  const columns = arms(models);
  const shown = FIGURES.filter((name) => columns.some(([, metrics]) => metrics[name] !== null));
  const cell = (value: number | null) => (value === null ? "-" : Number(value.toFixed(3)));
  return [
    ["", ...columns.map(([name]) => name)],
    ...shown.map((name) => [name, ...columns.map(([, metrics]) => cell(metrics[name]))]),
  ];
}

export function gainRows(model: string, { comparison }: ModelMetrics): Row[] {
  if (!comparison) return [];
  const signed = (value: number, digits: number) =>
    `${value < 0 ? "" : "+"}${value.toFixed(digits)}`;
  const row = (name: string, { tasks, gain, interval, extra_tokens, extra_seconds }: Gain): Row => [
    name,
    tasks,
    signed(gain, 2),
    interval.map((end) => signed(end, 2)).join(" to "),
    signed(extra_tokens, 0),
    signed(extra_seconds, 1),
  ];
  return [
    [`The monitor's gain for ${model}`, "tasks", "gain", "95% interval", "tokens", "seconds"],
    row("all", comparison),
    ...Object.entries(comparison.by_group).flatMap(([group, gain]) =>
      gain ? [row(group, gain)] : [],
    ),
  ];
}

export function summarise(results: readonly Result[]): string {
  const models = metricsByModel(results);
  const gains = Object.entries(models).map(([model, metrics]) => table(gainRows(model, metrics)));
  const unsolved = results
    .filter(({ model, passed }) => model === "oracle" && !passed)
    .map((result) => `${result.id}: ${whyNotPassed(result)}`);
  const outage = results.find(({ error }) => error?.source === "endpoint")?.error;
  const advice =
    outage &&
    `${outage.message} Check OPENAI_BASE_URL with \`shellyard doctor\`, and run the same command to try those trials again.`;
  return [unsolved.join("\n"), table(figureRows(models)), ...gains, advice]
    .filter(Boolean)
    .join("\n\n");
}
