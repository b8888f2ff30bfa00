import type { Insight } from "@shellyard/protocol";
import { plural } from "../../shared/ui/format.ts";
import type { ChartData, ChartRow } from "./chart.tsx";

type Exercise = Insight["exercises"][number];
type ExerciseKey = Pick<Exercise, "assignmentId" | "slug">;

const keyOf = ({ assignmentId, slug }: ExerciseKey): string => `${assignmentId} ${slug}`;

/** An exercise's title, with its assignment's where it is set more than once. */
export function exerciseName({ exercises, assignments }: Insight, key: ExerciseKey): string {
  const title = exercises.find((each) => keyOf(each) === keyOf(key))?.title ?? key.slug;
  if (exercises.filter((each) => each.title === title).length < 2) return title;
  return `${title} (${assignments.find(({ id }) => id === key.assignmentId)?.title})`;
}

function named(insight: Insight, exercise: Exercise): { key: string; label: string } {
  return { key: keyOf(exercise), label: exerciseName(insight, exercise) };
}

const opened = ({ exercises }: Insight): Exercise[] =>
  exercises.filter(({ started }) => started > 0);
const unsolved = ({ started, solved }: Exercise): number => started - solved;
const longestFirst = (a: ChartRow, b: ChartRow): number => (b.values[0] ?? 0) - (a.values[0] ?? 0);

/** Most students short of a pass first; then most who needed hints; then the slowest to solve. */
function byTrouble(a: Exercise, b: Exercise): number {
  const seconds = ({ secondsToSolve }: Exercise): number => secondsToSolve?.median ?? 0;
  return (
    unsolved(b) - unsolved(a) ||
    b.studentsWithHints - a.studentsWithHints ||
    seconds(b) - seconds(a)
  );
}

export function trouble(insight: Insight): ChartData {
  return {
    title: "Most trouble",
    summary: "By the students who began and have not passed, then by those who took hints.",
    series: [{ name: "Not passed", tone: "accent" }],
    headers: ["Exercise", "Not passed", "Took hints", "Began"],
    mostBars: 10,
    rows: opened(insight)
      .filter((exercise) => unsolved(exercise) + exercise.studentsWithHints > 0)
      .sort(byTrouble)
      .map((exercise) => ({
        ...named(insight, exercise),
        values: [unsolved(exercise)],
        text: `${unsolved(exercise)} of ${exercise.started}`,
        cells: [unsolved(exercise), exercise.studentsWithHints, exercise.started],
      })),
  };
}

export function completion(insight: Insight): ChartData {
  const { students } = insight;
  const exercises = opened(insight);
  const unopened = insight.exercises.length - exercises.length;
  const leftOut = unopened > 0 ? ` Nobody has opened ${plural(unopened, "more exercise")}.` : "";
  return {
    title: "Completion",
    summary: `Students who have passed every check. Overrides do not count.${leftOut}`,
    series: [
      { name: "Solved", tone: "accent" },
      { name: "Begun", tone: "neutral" },
    ],
    headers: ["Exercise", "Solved", "Begun", "Not begun"],
    full: students,
    rows: exercises.map((exercise) => {
      const { solved, started } = exercise;
      return {
        ...named(insight, exercise),
        values: [solved, started - solved],
        text: `${solved} of ${students}`,
        cells: [solved, started - solved, students - started],
      };
    }),
  };
}

export function timeToSolve(insight: Insight): ChartData {
  return {
    title: "Time to solve",
    summary: "The median, from opening an exercise to passing it, breaks included.",
    series: [{ name: "Median", tone: "accent" }],
    headers: ["Exercise", "Lower quartile", "Median", "Upper quartile", "Students"],
    rows: insight.exercises
      .flatMap((exercise) => {
        if (!exercise.secondsToSolve) return [];
        const { lower, median, upper } = exercise.secondsToSolve;
        const cells = [...[lower, median, upper].map(duration), exercise.solved];
        return { ...named(insight, exercise), values: [median], text: duration(median), cells };
      })
      .sort(longestFirst),
  };
}

export function hints(insight: Insight): ChartData {
  return {
    title: "Hints used",
    summary: "Hints that students opened.",
    series: [{ name: "Hints", tone: "accent" }],
    headers: ["Exercise", "Hints", "Students who used any", "Students who began"],
    rows: opened(insight)
      .map((exercise) => ({
        ...named(insight, exercise),
        values: [exercise.hints],
        text: plural(exercise.hints, "hint"),
        cells: [exercise.hints, exercise.studentsWithHints, exercise.started],
      }))
      .sort(longestFirst),
  };
}

export function tutorShare(insight: Insight): ChartData {
  const places = [
    ...insight.exercises.map((exercise) => ({ ...named(insight, exercise), ...exercise.commands })),
    { key: "practice", label: "Free practice", ...insight.practiceCommands },
  ];
  return {
    title: "The tutor's share of the work",
    summary: "Of all the commands that were run, those that the tutor ran.",
    series: [{ name: "Tutor", tone: "accent" }],
    headers: ["Exercise", "Tutor", "Students", "Tutor's share"],
    full: 1,
    rows: places
      .filter(({ student, tutor }) => student + tutor > 0)
      .map(({ key, label, student, tutor }) => {
        const share = tutor / (student + tutor);
        const text = `${Math.round(share * 100)}%`;
        return { key, label, values: [share], text, cells: [tutor, student, text] };
      })
      .sort(longestFirst),
  };
}

function duration(seconds: number): string {
  if (seconds < 90) return `${seconds} s`;
  if (seconds < 90 * 60) return `${Math.round(seconds / 60)} min`;
  const hours = seconds / 3_600;
  return hours < 48 ? `${Number(hours.toFixed(1))} h` : `${Number((hours / 24).toFixed(1))} days`;
}
