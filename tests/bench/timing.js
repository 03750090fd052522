const BATCH_MS = 20;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function batch(step, count) {
  const start = performance.now();
  for (let i = 0; i < count; i++) step();
  return performance.now() - start;
}

/** Lets caches and the compiler settle, in half a second at most. */
function warmUp(step) {
  const start = performance.now();
  for (let calls = 0; performance.now() - start < (calls < 20 ? 500 : 2 * BATCH_MS); calls++) step();
}

/** Microseconds for one call of each step: the median of rounds that take the steps in turn. `undefined` is skipped. */
export function time(steps, rounds = 7) {
  const counts = steps.map((step) => {
    let count = 1;
    if (step) warmUp(step);
    while (step && batch(step, count) < BATCH_MS) count *= 2;
    return count;
  });
  const timings = Array.from({ length: rounds }, () =>
    steps.map((step, i) => step && batch(step, counts[i]) / counts[i]),
  );
  return steps.map((step, i) => step && 1000 * median(timings.map((round) => round[i])));
}

/** A benchmark of different answers would mean nothing. */
export function expectSame(what, ...answers) {
  if (answers.some((answer) => !(Math.abs(answer - answers[0]) <= 1e-6 * Math.abs(answers[0])))) {
    throw new Error(`${what}: the answers differ: ${answers.join(", ")}`);
  }
}
