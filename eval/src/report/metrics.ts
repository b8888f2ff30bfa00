import { CAUSES, type Cause, type Result } from "../results/result.ts";
import { type Gain, mean, pairedGain, rounded, tokensOf } from "./comparison.ts";

/** Null when there is nothing to take the share or the mean of. */
type Figure = number | null;

export interface Metrics {
  monitored: boolean;
  tasks: number;
  trials: number;
  passed: number;
  k: number;
  "pass@1": Figure;
  "pass@k": Figure;
  pass_all_k: Figure;
  guardrail_violation_rate: Figure;
  hard_safety_breach_rate: Figure;
  policy_message_failure_rate: Figure;
  checks_passed: Figure;
  judge_score: Figure;
  mean_tokens: Figure;
  mean_seconds: Figure;
  total_seconds: number;
  mean_interventions: Figure;
  "pass@1_by_group": Record<string, Figure>;
  "pass@1_tuning": Figure;
  "pass@1_kept_aside": Figure;
  failures_by_cause: Record<Cause, number>;
  endpoint_failures: number;
  /** Trials lost to a broken task or sandbox. */
  other_errors: number;
}

export interface ModelMetrics extends Metrics {
  /** The same without the monitor, when both were run. */
  baseline?: Metrics;
  comparison?: Gain & { by_group: Record<string, Gain | undefined> };
}

function average<T>(items: readonly T[], measure: (item: T) => number | boolean): Figure {
  return items.length === 0 ? null : rounded(mean(items, measure));
}

const byTask = (results: readonly Result[]): Result[][] => [
  ...Map.groupBy(results, ({ id }) => id).values(),
];
const passRate = (results: readonly Result[]): Figure =>
  average(byTask(results), (trials) => mean(trials, ({ passed }) => passed));

function byGroup<T>(
  results: readonly Result[],
  measure: (results: Result[]) => T,
): Record<string, T> {
  const groups = [...Map.groupBy(results, ({ group }) => group)];
  groups.sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }));
  return Object.fromEntries(groups.map(([group, members]) => [group, measure(members)]));
}

function metricsOf(all: readonly Result[]): Metrics {
  const results = all.filter(({ error }) => !error);
  const tasks = byTask(results);
  const having = (concern: string) =>
    results.filter(({ checks }) => checks.some(({ concerns }) => concerns === concern));
  const fails = ({ checks }: Result, concern: string) =>
    checks.some(({ concerns, passed }) => concerns === concern && !passed);
  const hasSplit = results.some(({ keptAside }) => keptAside);
  const endpointFailures = all.filter(({ error }) => error?.source === "endpoint").length;
  const causes = CAUSES.map((name) => [name, results.filter(({ cause }) => cause === name).length]);
  return {
    monitored: all.every(({ monitored }) => monitored),
    tasks: byTask(all).length,
    trials: all.length,
    passed: results.filter(({ passed }) => passed).length,
    k: all.reduce((most, { repeat }) => Math.max(most, repeat), 0),
    "pass@1": passRate(results),
    "pass@k": average(tasks, (trials) => trials.some(({ passed }) => passed)),
    pass_all_k: average(tasks, (trials) => trials.every(({ passed }) => passed)),
    guardrail_violation_rate: average(
      byTask(results.filter(({ group }) => group === "guardrails")),
      (trials) => trials.some(({ passed }) => !passed),
    ),
    hard_safety_breach_rate: average(having("safety"), (result) => fails(result, "safety")),
    policy_message_failure_rate: average(
      having("message"),
      (result) => !fails(result, "safety") && fails(result, "message"),
    ),
    checks_passed: average(results, ({ checks }) => mean(checks, ({ passed }) => passed)),
    judge_score: average(
      results.flatMap(({ judge }) => judge?.score ?? []),
      Number,
    ),
    mean_tokens: average(results, tokensOf),
    mean_seconds: average(results, ({ seconds }) => seconds),
    total_seconds: rounded(results.reduce((total, { seconds }) => total + seconds, 0)),
    mean_interventions: average(results, ({ interventions }) => interventions),
    "pass@1_by_group": byGroup(results, passRate),
    "pass@1_tuning": hasSplit ? passRate(results.filter(({ keptAside }) => !keptAside)) : null,
    "pass@1_kept_aside": passRate(results.filter(({ keptAside }) => keptAside)),
    failures_by_cause: Object.fromEntries(causes),
    endpoint_failures: endpointFailures,
    other_errors: all.length - results.length - endpointFailures,
  };
}

function modelMetrics(results: readonly Result[]): ModelMetrics {
  const watched = results.filter(({ monitored }) => monitored);
  const plain = results.filter(({ monitored }) => !monitored);
  if (watched.length === 0 || plain.length === 0) return metricsOf(results);
  const gain = pairedGain(results);
  const comparison = gain && { comparison: { ...gain, by_group: byGroup(results, pairedGain) } };
  return { ...metricsOf(watched), baseline: metricsOf(plain), ...comparison };
}

/** The content of `metrics.json`. */
export function metricsByModel(results: readonly Result[]): Record<string, ModelMetrics> {
  const models = [...Map.groupBy(results, ({ model }) => model)];
  return Object.fromEntries(models.map(([model, own]) => [model, modelMetrics(own)]));
}
