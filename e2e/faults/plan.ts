import { seeded } from "../../eval/src/shared/random.ts";

/**
 * Each kind of fault, how often it comes in a deck of 40, and its lane. A lane's faults follow one
 * another, and the lanes run at once. All that stops a sandbox or its saving shares a lane, since
 * the bounds on takeover and loss are promised for one such fault at a time.
 */
export const KINDS = {
  "worker-killed-in-command": { share: 2, lane: "machines" },
  "worker-killed-in-approval": { share: 2, lane: "machines" },
  "worker-dead": { share: 1, lane: "machines" },
  "worker-frozen": { share: 1, lane: "machines" },
  "engine-restarted": { share: 1, lane: "machines" },
  "container-killed": { share: 4, lane: "machines" },
  "companion-killed": { share: 2, lane: "machines" },
  "postgres-restarted": { share: 3, lane: "machines" },
  "api-killed": { share: 5, lane: "connections" },
  "redis-restarted": { share: 8, lane: "connections" },
  "browser-stalled": { share: 4, lane: "connections" },
  "model-hung": { share: 7, lane: "model" },
} as const;

export type FaultKind = keyof typeof KINDS;

export interface Fault {
  kind: FaultKind;
  /** Chooses the student, and with them the machine; or the API process. */
  target: number;
  /** Chooses between a kind's two forms, such as a crash and an orderly stop. */
  variant: boolean;
  pauseMs: number;
}

/** The same faults for the same seed. The first of each deck are one of every kind. */
export function planFaults(seed: string, count: number): Fault[] {
  const draw = seeded(seed);
  const kinds = Object.keys(KINDS) as FaultKind[];
  const repeats = kinds.flatMap((kind) => Array<FaultKind>(KINDS[kind].share - 1).fill(kind));
  const shuffled = (cards: FaultKind[]): FaultKind[] =>
    cards
      .map((kind) => ({ kind, place: draw(2 ** 30) }))
      .toSorted((a, b) => a.place - b.place)
      .map(({ kind }) => kind);

  const faults: Fault[] = [];
  while (faults.length < count) {
    for (const kind of [...shuffled(kinds), ...shuffled(repeats)]) {
      faults.push({ kind, target: draw(2 ** 16), variant: draw(2) === 1, pauseMs: draw(1_000) });
    }
  }
  return faults.slice(0, count);
}
