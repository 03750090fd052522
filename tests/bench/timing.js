import { Bench } from "tinybench";

const [ROUND_MS, BATCH_MS] = [60, 2];
/** For the tables that have many cells. */
export const BRIEFLY = { rounds: 3, warmUpMs: 400 };
const ONCE = { iterations: 1, time: 0 };
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Holds each answer, so that no compiler can drop the work. */
export const sink = { answer: undefined };

/** Microseconds for one step: the mean over a `length` in time or iterations, so that garbage collection counts. */
async function measure({ step, prepare, steps, isAsync, length }) {
  const inTurn = async () => {
    for (let i = 0; i < steps; i++) sink.answer = await step(i);
  };
  const atOnce = () => {
    for (let i = 0; i < steps; i++) sink.answer = step(i);
  };
  const bench = new Bench({ ...length, warmup: false, throws: true });
  const [task] = await bench.add("", isAsync ? inTurn : atOnce, { async: Boolean(isAsync), beforeEach: prepare }).run();
  return (1000 * task.result.latency.mean) / steps;
}

/** Lets caches and compilers settle, and gives the job of one round. */
async function warmUp(contender, warmUpMs) {
  const job = { steps: 1, ...(typeof contender === "function" ? { step: contender } : contender) };
  if (job.prepare) {
    // tinybench's time leaves out `prepare`, which may be far slower than the steps.
    let [start, runs] = [performance.now(), 0];
    for (; performance.now() - start < warmUpMs; runs++) await measure({ ...job, length: ONCE });
    return { ...job, length: { ...ONCE, iterations: Math.ceil((3 * runs * ROUND_MS) / warmUpMs) } };
  }
  const microseconds = await measure({ ...job, length: { ...ONCE, time: warmUpMs } });
  // A quick step is batched, since a browser's clock is coarse.
  const steps = Math.ceil((1000 * BATCH_MS) / Math.max(microseconds, 0.05));
  return { ...job, steps, length: { ...ONCE, time: ROUND_MS } };
}

/**
 * Microseconds for a step of each contender: the median of rounds in which they take turns. A contender is its step, or
 * `{ step, isAsync, prepare, steps }`, where `prepare` runs off the clock before each run of so many steps.
 */
export async function time(contenders, { rounds = 7, warmUpMs = 1000 } = {}) {
  const [jobs, timings] = [[], contenders.map(() => [])];
  for (const contender of contenders) jobs.push(await warmUp(contender, warmUpMs));
  for (let round = 0; round < rounds; round++) {
    for (const [i, job] of jobs.entries()) timings[i].push(await measure(job));
  }
  return timings.map(median);
}

/** A race between different answers would mean nothing. Numbers and `Decimal`s may differ by a millionth. */
export function expectSame(ours, theirs, path = "the answer") {
  if (typeof ours === "object" && ours !== null && !ours.toNumber) {
    for (const key of Object.keys({ ...ours, ...theirs })) expectSame(ours[key], theirs?.[key], `${path}.${key}`);
  } else if (ours !== theirs) {
    const ratio = ours?.toNumber ? ours.div(theirs).toNumber() : ours / theirs;
    if (!(Math.abs(ratio - 1) <= 1e-6)) throw new Error(`${path} is ${ours} in Tickfold, but ${theirs} in a yardstick`);
  }
}

/** As `time`, once the first steps of each contender have given the answers that those of the first one do. */
export function race(contenders) {
  const [ours, ...others] = contenders.map((contender) => {
    const { prepare, step = contender, steps = 2, state } = contender;
    prepare?.();
    return { steps: Array.from({ length: steps }, (_, i) => step(i)), state: state?.() };
  });
  for (const theirs of others) expectSame(ours, theirs);
  return time(contenders);
}
