// The little of WebAssembly's binary format that these scripts read and write.

const [CUSTOM_SECTION, CODE_SECTION, DATA_SECTION] = [0, 10, 11];
/** A part of the custom section "name". */
const FUNCTION_NAMES = 1;
const HEADER_LENGTH = 8;

class Reader {
  at = 0;

  constructor(bytes) {
    this.bytes = bytes;
  }

  number() {
    const byte = this.bytes[this.at++];
    return byte < 128 ? byte : byte - 128 + 128 * this.number();
  }

  sized() {
    const length = this.number();
    return this.bytes.subarray(this.at, (this.at += length));
  }

  list(readOne) {
    return Array.from({ length: this.number() }, () => readOne(this));
  }

  section(id) {
    while (this.at < this.bytes.length) {
      const [found, content] = [this.number(), this.sized()];
      if (found === id) return new Reader(content);
    }
    throw new Error(`The module has no section ${id}`);
  }
}

const section = (bytes, id) => new Reader(bytes.subarray(HEADER_LENGTH)).section(id);

/** Each function that isn't imported. Its body is a view, so writing to it changes the module. */
export function functionsOf(bytes) {
  const imported = WebAssembly.Module.imports(new WebAssembly.Module(bytes)).filter(({ kind }) => kind === "function");
  const bodies = section(bytes, CODE_SECTION).list((code) => code.sized());
  return bodies.map((body, position) => ({ index: imported.length + position, body }));
}

/** By the index of the function. */
export function namesOf(bytes) {
  const [names] = WebAssembly.Module.customSections(new WebAssembly.Module(bytes), "name");
  const reader = new Reader(Buffer.from(names)).section(FUNCTION_NAMES);
  return new Map(reader.list(() => [reader.number(), reader.sized().toString()]));
}

/** The first segment of data, as a view, and its address in memory. */
export function constantsOf(bytes) {
  const data = section(bytes, DATA_SECTION);
  const [_count, _flags, _constOpcode, address, _endOpcode] = Array.from({ length: 5 }, () => data.number());
  return { address, constants: data.sized() };
}

const number = (value) => (value < 128 ? [value] : [128 + (value % 128), ...number(value >>> 7)]);
const sized = (bytes) => [...number(bytes.length), ...bytes];

/** Gives a module that has no names these, which are pairs of a function's index and its name, in order. */
export function withNames(bytes, names) {
  const entries = names.flatMap(([index, name]) => [...number(index), ...sized(Buffer.from(name))]);
  const content = [...sized(Buffer.from("name")), FUNCTION_NAMES, ...sized([...number(names.length), ...entries])];
  return Buffer.concat([bytes, Buffer.from([CUSTOM_SECTION, ...sized(content)])]);
}
