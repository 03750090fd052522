const SUFFIXES = ["", "K", "M", "B", "T", "Qa", "Qi", "Sx", "Sp", "Oc", "No", "Dc"];

/** Rounds first and picks the suffix after, so that 999,999 is "1.00M". */
export function formatNumber(value: number): string {
  if (value < 0) return `−${formatNumber(-value)}`;
  const small = Number(value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0));
  if (small < 1000) return String(small);
  for (let tier = 1; tier < SUFFIXES.length; tier++) {
    const scaled = (value / 1000 ** tier).toFixed(2);
    if (Number(scaled) < 1000) return scaled + SUFFIXES[tier];
  }
  return value.toExponential(2).replace("+", "");
}

const UNITS = [
  ["y", 365 * 86_400],
  ["d", 86_400],
  ["h", 3600],
  ["m", 60],
  ["s", 1],
] as const;

/** The two largest units, such as "2h 5m". */
export function formatSeconds(seconds: number | null): string {
  if (seconds === null) return "never";
  const whole = Math.ceil(seconds);
  const at = UNITS.findIndex(([, size]) => whole >= size);
  if (at < 0 || at === UNITS.length - 1) return `${whole}s`;
  const [[unit, size], [nextUnit, nextSize]] = UNITS.slice(at);
  const count = Math.floor(whole / size);
  const rest = Math.floor((whole % size) / nextSize);
  return rest > 0 && count < 1000 ? `${count}${unit} ${rest}${nextUnit}` : `${formatNumber(count)}${unit}`;
}
