// Reads content from the text of a JSON file, and finds the place of each problem in that text.
import type { Node } from "jsonc-parser";
import { type Checked, checkContent, type Finding } from "./findings.js";
import { parseJson } from "./json-syntax.js";
import { fieldPath } from "./stray-fields.js";

type Stretch = { from: number; to: number };

const SMALLEST_FULL_DOUBLE = 2 ** -1022;

/** The value of a tree, and what only its text can show. */
class Source {
  readonly problems: Finding[] = [];
  readonly warnings: Finding[] = [];
  readonly value: unknown;
  /** By the paths that the engine's problems have. */
  private readonly nodes = new Map<string, Node>();

  constructor(
    private readonly text: string,
    tree: Node,
  ) {
    this.value = this.read(tree, "");
  }

  private read(node: Node, path: string): unknown {
    this.nodes.set(path, node);
    if (node.type === "array") return node.children!.map((entry, i) => this.read(entry, `${path}[${i}]`));
    if (node.type === "object") return this.object(node, path);
    if (node.type === "number") return this.number(node, path);
    if (node.type === "string") this.noteAccents(node.value, path);
    return node.value;
  }

  private object(node: Node, path: string): object {
    const fields = new Map<string, unknown>();
    for (const [{ value: key }, value] of node.children!.map((property) => property.children!)) {
      const at = fieldPath(path, key);
      const message = `${at} is given more than once: keep the one that you mean`;
      if (fields.has(key)) this.problems.push({ code: "DUPLICATE_KEY", path: at, message });
      this.noteAccents(key, at);
      fields.set(key, this.read(value, at));
    }
    return Object.fromEntries(fields);
  }

  /** A number that no double holds goes on as text, which the engine reads in full. */
  private number({ value, offset, length }: Node, path: string): number | string {
    const written = this.text.slice(offset, offset + length);
    const isZero = !/^[^e]*[1-9]/i.test(written);
    if (isZero || (Number.isFinite(value) && Math.abs(value) >= SMALLEST_FULL_DOUBLE)) return value;
    const message = `${path} is ${written}, which a game's JSON.parse reads as ${value}: put it in quotes`;
    this.warnings.push({ code: "UNQUOTED_NUMBER", path, message });
    return written;
  }

  private noteAccents(name: string, path: string): void {
    if (!/\p{M}/u.test(name) || name === name.normalize()) return;
    const message = `${path} has accents as separate characters, so it differs from the same name as it is typed`;
    this.warnings.push({ code: "SPLIT_ACCENTS", path, message });
  }

  /** What to mark for a finding. For a field that is missing, that is the start of the object that lacks it. */
  stretchOf({ code, path, column }: Finding): Stretch {
    const node = this.nodes.get(path) ?? this.nodes.get(path.replace(/\.?[^.]*$/, "")) ?? this.nodes.get("")!;
    const isAboutKey = code === "STRAY_FIELD" || code === "DUPLICATE_KEY";
    const { offset, length, children, type } = isAboutKey ? node.parent!.children![0] : node;
    if (children) return { from: offset, to: offset + 1 };
    if (column === undefined || type !== "string") return { from: offset, to: offset + length };
    // A column counts the formula's characters, each of which may be written as an escape, or as a pair of them.
    const characters = this.text.slice(offset + 1, offset + length - 1).match(/(\\ud[89ab]..)?\\u....|\\?./gisu) ?? [];
    const rest = characters.slice(column - 1).join("");
    const from = offset + length - 1 - rest.length;
    return { from, to: from + (/^[\p{L}\p{N}_]+|^'[^']*'|^./u.exec(rest)?.[0].length ?? 1) };
  }
}

/** The findings in the order of the text, each with its place. */
function placed(text: string, findings: Finding[], stretchOf: (finding: Finding) => Stretch): Finding[] {
  const lineStarts = [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
  let line = 1;
  return findings
    .map((finding) => ({ finding, ...stretchOf(finding) }))
    .sort((a, b) => a.from - b.from)
    .map(({ finding, from, to }) => {
      while (lineStarts[line] <= from) line++;
      return { ...finding, place: { from, to, line, column: from - lineStarts[line - 1] + 1 } };
    });
}

function open(text: string): Source | Checked {
  const refused = (code: Finding["code"], message: string, stretch: Stretch) => ({
    problems: placed(text, [{ code, path: "", message }], () => stretch),
    warnings: [],
  });
  try {
    const parsed = parseJson(text);
    if ("type" in parsed) return new Source(text, parsed);
    return refused("INVALID_JSON", parsed.message, parsed);
  } catch (error) {
    // A stack overflow, which Firefox has a name of its own for.
    if (!["RangeError", "InternalError"].includes((error as Error).name)) throw error;
    return refused("LIMIT_EXCEEDED", "the text is nested too deeply", { from: 0, to: 1 });
  }
}

export function checkContentText(text: string): Checked {
  const source = open(text);
  if (!(source instanceof Source)) return source;
  const { content, problems, warnings } = checkContent(source.value);
  const stretchOf = (finding: Finding) => source.stretchOf(finding);
  return {
    content: source.problems.length === 0 ? content : undefined,
    problems: placed(text, [...source.problems, ...problems], stretchOf),
    warnings: placed(text, [...source.warnings, ...warnings], stretchOf),
  };
}
