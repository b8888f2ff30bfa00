import type { Insight } from "@shellyard/protocol";
import { plural } from "../../shared/ui/format.ts";
import type { ChartData } from "./chart.tsx";
import { exerciseName } from "./exercise-charts.ts";

const VERDICTS = ["run", "ask", "refuse"] as const;
const count = new Intl.NumberFormat().format;
const brief = new Intl.NumberFormat(undefined, { notation: "compact" }).format;
const date = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeZone: "UTC" }).format;

export function errors(insight: Insight): ChartData {
  return {
    title: "Commonest errors",
    summary: "In the commands that students typed.",
    series: [{ name: "Times", tone: "accent" }],
    headers: ["Error", "Times"],
    rows: insight.errors.map(({ error, times }) => ({
      key: error,
      label: error,
      values: [times],
      text: count(times),
      cells: [count(times)],
    })),
  };
}

export function failedChecks(insight: Insight): ChartData {
  return {
    title: "Commonest failed checks",
    summary: "By the students who have failed each at least once.",
    series: [{ name: "Students", tone: "accent" }],
    headers: ["Check", "Students"],
    rows: insight.failedChecks.map(({ check, students, ...place }) => ({
      key: `${place.assignmentId} ${place.slug} ${check}`,
      label: `${check} (${exerciseName(insight, place)})`,
      values: [students],
      text: plural(students, "student"),
      cells: [students],
    })),
  };
}

export function decisions(insight: Insight): ChartData {
  return {
    title: "Decisions by rule",
    summary: "What the policy decided about the tutor's commands.",
    series: VERDICTS.map((tone) => ({ name: tone, tone })),
    headers: ["Rule", "Decision", "Times"],
    mostBars: 10,
    rows: insight.decisions.map(({ rule, decision, times }) => ({
      key: `${rule} ${decision}`,
      label: rule,
      values: VERDICTS.map((each) => (each === decision ? times : 0)),
      text: `${count(times)} ${decision}`,
      cells: [decision, count(times)],
    })),
  };
}

export function tokenUse({ tokens }: Insight): ChartData {
  const total = tokens.reduce((sum, { input, output }) => sum + input + output, 0);
  return {
    title: "Token use",
    summary: `${count(total)} in all, by day.`,
    series: [
      { name: "Read", tone: "accent" },
      { name: "Written", tone: "neutral" },
    ],
    headers: ["Day", "Read", "Written", "Total"],
    mostBars: 10,
    rows: tokens.map(({ day, input, output }) => ({
      key: day,
      label: date(new Date(day)),
      values: [input, output],
      text: brief(input + output),
      cells: [input, output, input + output].map((each) => count(each)),
    })),
  };
}
