const dot = (x: number, y: number) => `M${x} ${y}h.1`;
const ring = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** The picture of each light. */
export const art: Record<string, [hue: number, path: string]> = {
  "Plankton Jar": [
    165,
    `M17 8h14M18 8v6l-5 5v18q0 4 4 4h14q4 0 4-4V19l-5-5V8${dot(20, 25)}${dot(28, 28)}${dot(22, 34)}${dot(29, 35)}`,
  ],
  Lanternfish: [190, `M6 24q14-16 28 0l9-8v16l-9-8Q20 40 6 24${dot(14, 22)}${dot(19, 27)}${dot(24, 27)}`],
  "Jelly Bloom": [290, "M9 24a15 15 0 0 1 30 0zM15 24q-4 6 0 9t-1 9M24 24q4 6 0 9t1 9M33 24q-4 6 0 9t-1 7"],
  "Glow Coral": [340, "M15 42h18M24 42V9M24 33q-12 0-12-12v-5M12 23l-6-4M24 27q12 0 12-11v-5M36 19l6-4M24 17l-5-5"],
  "Firefly Squid": [
    215,
    `M24 5l10 11-4 1v12H18V17l-4-1zM19 29q0 9-8 12M23 29q0 9-3 14M26 29q0 9 3 14M30 29q0 9 8 12${dot(24, 22)}`,
  ],
  Anglerfish: [
    48,
    `M9 25q6-11 17-8 7 2 10 10l7-5v16l-7-5q-12 14-26 2l10-4zM24 17Q22 5 12 9${ring(9, 11, 3)}${dot(21, 24)}`,
  ],
  "Thermal Vent": [18, "M9 42l10-18h10l10 18zM21 18q-4-4 0-7t0-6M28 18q-4-4 0-7M24 30l-2 6"],
  "Pearl Bed": [315, `M7 32q17 19 34 0zM9 27Q5 9 24 7q19 2 15 20M24 7v9M14 11l4 8M34 11l-4 8${ring(24, 27, 5)}`],
  "Sunken Lighthouse": [
    58,
    "M16 42l4-24h8l4 24zM20 18v-7l4-5 4 5v7M19 27h10M17 35h14M14 12L6 9M14 16l-8 3M34 12l8-3M34 16l8 3",
  ],
  "Star Whale": [
    235,
    `M5 29q1-12 15-12 10 0 15 10 4-2 3-8l-4-4M38 19l6-4M38 22q3 16-19 16Q6 38 5 29h11M18 12V7M15 9h6${dot(13, 24)}${dot(26, 28)}`,
  ],
  "Trench Aurora": [130, "M5 32q9-12 19-3t19-6M9 22V13M16 20V8M24 22V11M32 25V12M39 20V8M5 42l10-3 9 4 10-5 9 3"],
  "Drowned Moon": [200, `M28 14a14 14 0 1 0 9 22 12 12 0 0 1-9-22M5 8q5-5 10 0t10 0 10 0 8 0${dot(38, 22)}`],
};
