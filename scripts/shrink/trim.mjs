// Takes out of the module the wording that nobody can read. A panic in WebAssembly has nowhere to print, and is only a
// trap, and the bindings replace serde's errors with their own. Stable Rust has no switch for leaving that out.
import { constantsOf, functionsOf, namesOf } from "./binary.mjs";

/** Each of these ends in a trap, which it may as well start with. */
const PANICS = [
  /^core::panicking::/,
  /^core::(option|result|slice|str)::.*_fail(ed)?$/,
  /^alloc::(alloc::handle_alloc_error|raw_vec::(handle_error|capacity_overflow))$/,
  /^indexmap::util::index_out_of_bounds$/,
];

/** Only panics and serde's errors are worded with these, so they report success and write nothing. */
const UNREAD = [
  /^<(&?(str|char|u64|usize)|core::ops::range::.*|wasm_bindgen::JsValue) as core::fmt::Debug>::fmt$/,
  /^<serde_core::de::(Unexpected|OneOf|WithDecimalPoint) as core::fmt::Display>::fmt$/,
  /^<f64 as core::fmt::Display>::fmt$/,
];

/** Only those read these tables, which are for spelling doubles and escaping letters. Any other use of them traps. */
const TABLES = /flt2dec|unicode_data\W*\d*(cn_planes|grapheme_extend|default_ignorable|cf)/;
/** How the texts start that only a panic or one of serde's errors has. */
const UNREAD_TEXT = /^(assertion failed|internal error|attempt to|(struct|enum) [A-Z])/;

const [NO_LOCALS, UNREACHABLE, NOP, I32_CONST] = [0, 0x00, 0x01, 0x41];

function trimFunction(body, symbol) {
  const name = symbol.replaceAll(/\[[\da-f]+\]|::h[\da-f]{16}$/g, "");
  const isAmong = (patterns) => patterns.some((pattern) => pattern.test(name));
  const replace = (...code) => body.fill(NOP, 0, body.length - 1).set([NO_LOCALS, ...code]);
  if (isAmong([...PANICS, TABLES])) replace(UNREACHABLE);
  else if (isAmong(UNREAD)) replace(I32_CONST, 0);
}

/** Zeroes the place of each panic, which is a source file's name as address and length, a line and a column. */
function trimPlaces({ constants, address }) {
  const before = Buffer.from(constants);
  for (let at = 0; at + 16 <= before.length; at += 4) {
    const [file, length] = [before.readUInt32LE(at) - address, before.readUInt32LE(at + 4)];
    const isPlace = file >= 0 && before[file + length] === 0;
    if (isPlace && /^[\w./-]+\.rs$/.test(before.toString("latin1", file, file + length))) {
      constants.fill(0, at, at + 16).fill(0, file, file + length);
    }
  }
}

/** A line of the linker's map has a constant's address, its place in the file, its length and its name. */
function trimTables({ constants, address }, map) {
  for (const [, start, length, name] of map.matchAll(/^ *(\w+) +\w+ +(\w+) .*:\(\.rodata\.(.*)\)$/gm)) {
    const constant = constants.subarray(parseInt(start, 16) - address).subarray(0, parseInt(length, 16));
    if (TABLES.test(name) || UNREAD_TEXT.test(constant.toString("latin1"))) constant.fill(0);
  }
}

/** Overwrites parts of a module that still has its names. Nothing moves: wasm-opt then drops what is left unused. */
export function trim(bytes, map) {
  const names = namesOf(bytes);
  for (const { index, body } of functionsOf(bytes)) trimFunction(body, names.get(index) ?? "");
  trimPlaces(constantsOf(bytes));
  trimTables(constantsOf(bytes), map);
  return bytes;
}
