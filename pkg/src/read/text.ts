// An id may be any string, but UTF-8 can't carry half of a surrogate pair, and decoding drops a byte order mark. Those
// cross as characters of the last private plane, which no id has a use for.
const UNCARRIED = /[\ud800-\udfff\ufeff]/gu;
const STAND_IN = /[\u{10d800}-\u{10dfff}\u{10feff}]/gu;
const PLANE = 0x100000;

let hasEscaped = false;

export function escape(text: string): string {
  if (text.search(UNCARRIED) < 0) return text;
  hasEscaped = true;
  return text.replace(UNCARRIED, (unit) => String.fromCodePoint(PLANE + unit.charCodeAt(0)));
}

export const mayBeEscaped = (): boolean => hasEscaped;

export function unescape(text: string): string {
  return hasEscaped ? text.replace(STAND_IN, (pair) => String.fromCharCode(pair.codePointAt(0)! - PLANE)) : text;
}
