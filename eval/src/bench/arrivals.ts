import { type Benchmark, type Target, timed, timing } from "./benchmark.ts";
import { assignAhead, atDelays, type Rush, rush, spreadOver } from "./lab/rush.ts";
import { dockerPeer } from "./peers/docker.ts";

const LEAD_MS = 90_000;
const EXERCISE = { exercise: "where-am-i" };
const EXAM = {
  title: "Midterm",
  exercises: ["count-the-votes", "lost-property", "paid-by-the-word"],
  draw: 2,
  exam: true,
  minutes: 60,
  accessCode: "harbour",
};
/** Less than the lab's own ten minutes, and enough to start every sandbox on two cores. */
const EXAM_LEAD_MS = 180_000;

/** 100 students within 10 s: for free practice with no warning, and for a scheduled assignment. */
export const arrivals: Benchmark = async ({ sized, cleanUp }) => {
  const delays = spreadOver(sized(100), sized(10_000));
  const sudden = await rush(cleanUp, delays, (lab) => lab.poolSettles().then(() => ({})));
  const planned = await rush(cleanUp, delays, (lab) => assignAhead(lab, sized(LEAD_MS), EXERCISE));
  const peer = await dockerPeer(cleanUp);
  const cold = timing(
    "Cold docker run and first exec, as many",
    await atDelays(delays, () => timed(async () => peer.exec(await peer.run(), "echo", "42"))),
  );

  const unannounced = timing("Unannounced, to a working prompt", sudden.times);
  const scheduled = timing("On schedule, to a prompt in an exercise", planned.times);
  return {
    figures: [unannounced, scheduled, cold],
    targets: [
      { name: "unannounced ÷ cold, p50", measured: unannounced.p50 / cold.p50, atMost: 0.25 },
      { name: "on schedule ÷ cold, p50", measured: scheduled.p50 / cold.p50, atMost: 0.1 },
      { name: "on schedule ÷ cold, p99", measured: scheduled.p99 / cold.p99, atMost: 0.25 },
      ...faultless(sudden, planned),
    ],
  };
};

/** 40 students at the same instant, who were enrolled and given an assignment 90 s before. */
export const shortNotice: Benchmark = async ({ sized, cleanUp }) => {
  const delays = spreadOver(sized(40), 0);
  const all = await rush(cleanUp, delays, (lab) => assignAhead(lab, sized(LEAD_MS), EXERCISE));
  const peer = await dockerPeer(cleanUp);
  const bare = timing("docker run -d, as many", await atDelays(delays, () => timed(peer.run)));

  const waits = timing("To a prompt in an exercise", all.times);
  return {
    figures: [waits, bare],
    targets: [
      { name: "÷ docker run -d, p50", measured: waits.p50 / bare.p50, atMost: 0.15 },
      ...faultless(all),
    ],
  };
};

/** 300 students within 30 s, for a timed exam with an access code and a draw of exercises. */
export const exam: Benchmark = async ({ sized, cleanUp }) => {
  const delays = spreadOver(sized(300), sized(30_000));
  const all = await rush(cleanUp, delays, async (lab) => ({
    ...(await assignAhead(lab, sized(EXAM_LEAD_MS), EXAM)),
    accessCode: EXAM.accessCode,
  }));
  const peer = await dockerPeer(cleanUp);
  const bare = timing("docker run -d, as many", await atDelays(delays, () => timed(peer.run)));

  return {
    figures: [timing("To a prompt in the exam", all.times), bare],
    targets: [
      { name: "the longest wait, ms", measured: Math.max(...all.times), atMost: 5_000 },
      ...faultless(all),
    ],
  };
};

function faultless(...rushes: Rush[]): Target[] {
  const total = (key: "misled" | "errors") => rushes.reduce((sum, each) => sum + each[key], 0);
  return [
    { name: "waited with no place, or lost it", measured: total("misled"), atMost: 0 },
    { name: "errors", measured: total("errors"), atMost: 0 },
  ];
}
