// Two pieces of WebAssembly that do the same mostly differ only in their locals and their offsets in memory. With each
// of those in a stream of its own, the pieces are repeats, and the module compresses 6% better.
const [CODE, LOCALS, OFFSETS] = [0, 1, 2];

/** The stream of each number that follows an opcode, by opcode. A wrong guess costs only some compression. */
const NUMBERS = Array.from({ length: 256 }, (_, opcode) => {
  if (opcode >= 0x20 && opcode <= 0x22) return [LOCALS];
  if (opcode >= 0x28 && opcode <= 0x3e) return [CODE, OFFSETS];
  // Branches, calls and whole constants.
  return [0x0c, 0x0d, 0x10, 0x41, 0x42].includes(opcode) ? [CODE] : [];
});

/** Has `pass` move each byte, and return it. Which stream that is in follows from the bytes before it. */
function eachByte(length, pass) {
  for (let at = 0; at < length;) {
    const streams = NUMBERS[pass(CODE, at++)];
    for (let i = 0; i < streams.length && at < length;) if (pass(streams[i], at++) < 0x80) i++;
  }
}

/** The streams one after another, and where each starts. */
export function splitStreams(bytes) {
  const streams = [[], [], []];
  eachByte(bytes.length, (stream, at) => (streams[stream].push(bytes[at]), bytes[at]));
  return { split: Uint8Array.from(streams.flat()), starts: [0, streams[0].length, bytes.length - streams[2].length] };
}

export function joinStreams(split, starts) {
  const bytes = new Uint8Array(split.length);
  eachByte(split.length, (stream, at) => (bytes[at] = split[starts[stream]++]));
  return bytes;
}
