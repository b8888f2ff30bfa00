import { isAlike, merge, type Shell, widen } from "../state/state.ts";

export type Run = (shell: Shell) => readonly Shell[];
type Status = "ok" | "failed";

/** Parts the states into those that had `status`, and the rest. A state that may have is in both. */
export function branch(shells: readonly Shell[], status: Status): [Shell[], Shell[]] {
  const other = status === "ok" ? "failed" : "ok";
  return [
    shells.filter((shell) => !shell.jump && shell.status !== other),
    shells
      .filter((shell) => shell.jump || shell.status !== status)
      .map((shell) => (shell.jump ? shell : { ...shell, status: other })),
  ];
}

/**
 * Runs a command in each state that reaches it. If none does, it is judged all the same, from the
 * states around it, because `true || sudo ls` is not a line to wave through.
 */
export function enter(reaching: readonly Shell[], around: readonly Shell[], run: Run): Shell[] {
  if (reaching.length > 0) {
    return merge(reaching.map((shell) => ({ ...shell, status: "either" }))).flatMap(run);
  }
  for (const shell of around.slice(0, 1)) run({ ...shell, jump: undefined });
  return [];
}

/** Runs a command next, however the last one went. */
export function proceed(shells: readonly Shell[], run: Run): readonly Shell[] {
  const jumped = shells.filter((shell) => shell.jump);
  const reaching = shells.filter((shell) => !shell.jump);
  return merge([...jumped, ...enter(reaching, shells, run)]);
}

/** One turn of a loop: the states that go round again, and those that leave. */
export function turn(shells: readonly Shell[]): [Shell[], Shell[]] {
  const resumed = (shell: Shell): Shell =>
    shell.jump === "break" || shell.jump === "continue" ? { ...shell, jump: undefined } : shell;
  const repeats = (shell: Shell): boolean => !shell.jump || shell.jump === "continue";
  return [
    shells.filter(repeats).map(resumed),
    shells.filter((shell) => !repeats(shell)).map(resumed),
  ];
}

/**
 * A loop that turns an unknown number of times. The body is judged twice as it stands, so that the
 * second turn meets the first one's files, and then with whatever keeps changing made unknown.
 */
export function repeat(start: Shell, body: Run): readonly Shell[] {
  const leaving: Shell[] = [];
  let state = start;
  for (let turns = 1; ; turns++) {
    const [again, left] = turn(body(state));
    leaving.push(state, ...left);
    const [first, ...rest] = again;
    if (!first) break;
    const after = rest.reduce(widen, first);
    const next = turns === 1 ? after : widen(state, after);
    if (turns > 1 && isAlike(next, state)) {
      leaving.push(next);
      break;
    }
    state = next;
  }
  return merge(leaving.map((shell) => ({ ...shell, status: "either", output: undefined })));
}
