// JSON as editors allow it in their own files: with comments and trailing commas.
import { type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { describe } from "../read/values.js";

export interface SyntaxFault {
  message: string;
  from: number;
  to: number;
}

const COMPLAINTS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  PropertyNameExpected: "a field's name should stand here, in double quotes",
  ValueExpected: "a value should stand here",
  ColonExpected: "a colon is missing before this",
  CommaExpected: "a comma is missing before this",
  CloseBraceExpected: "a closing } is missing",
  CloseBracketExpected: "a closing ] is missing",
  EndOfFileExpected: "this stands after the end of the content",
  UnexpectedEndOfComment: "this comment is never closed",
  UnexpectedEndOfString: "this string has no closing quote",
  UnexpectedEndOfNumber: "this number is unfinished",
  InvalidUnicode: "this string has a \\u without four hex digits",
  InvalidEscapeCharacter: "this string has a lone backslash: write \\\\",
  InvalidCharacter: "this string has a tab or another control character",
};

/** What a stretch that is no JSON at all most likely is. The first that fits is given. */
const HINTS: [RegExp, string][] = [
  [/^```/, "remove the code fence around it"],
  [/^['‘’“”„]/, 'write straight double quotes, "like these"'],
  [/^[\s\p{Cf}]/u, "it starts with an invisible character, such as a no-break space"],
  [/^[-+]?\.?\d|^-$/, "write a number such as 0.5 or 1e6"],
  [/^/, "put a name, a word or a formula in double quotes"],
];

function complaint(text: string, { error, offset, length }: ParseError): string {
  if (text.includes("\0")) return "it has NUL characters, as UTF-16 does: save it as UTF-8";
  if (text.trim() === "") return "it is empty";
  const found = text.slice(offset, offset + length);
  const [, hint] = HINTS.find(([pattern]) => pattern.test(found))!;
  return COMPLAINTS[printParseErrorCode(error)] ?? `${describe(found)} can't stand here: ${hint}`;
}

/** The tree, or the first fault. Later ones mostly follow from it. */
export function parseJson(text: string): Node | SyntaxFault {
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  if (errors.length === 0) return tree!;
  const [{ offset, length }] = errors;
  return { message: `the text is not JSON: ${complaint(text, errors[0])}`, from: offset, to: offset + length };
}
