// Writes the module of shapes: for each Rust type a description, which `pkg/src/read` follows, and for each object that
// an app passes a function that says whether it still matches a snapshot. That runs on every call of the plain entry,
// and with its field names spelled out it is several times quicker than a loop over the description.

/** An expression: whether the live value `a` is what the snapshot `b` was read from. */
function same(shape, a, b) {
  if (shape.name && shape.kind === "object") return `is${shape.name}(${a}, ${b})`;
  switch (shape.kind) {
    case "object": {
      const fields = shape.fields.map(({ key, shape, isOptional }) => {
        const [live, kept] = [`${a}.${key}`, `${b}.${key}`];
        return isOptional
          ? `(${kept} === undefined ? isAbsent(${live}) : ${same(shape, live, kept)})`
          : same(shape, live, kept);
      });
      return `isFields(${a}) && ${fields.join(" && ")}`;
    }
    case "list":
      return `${listFunction(shape.of)}(${a}, ${b})`;
    case "record":
      return `isSameRecord(${a}, ${b}, (a, b) => ${same(shape.of, "a", "b")})`;
    case "union": {
      const variants = shape.of
        .filter(({ kind }) => kind === "object")
        .map((variant) => {
          const [{ key, shape: tag }] = variant.fields;
          return `(${b}.${key} ${tag.words ? `=== "${tag.words[0]}"` : "!== undefined"} && ${same(variant, a, b)})`;
        });
      return `(${[`${a} === ${b}`, ...variants].join(" || ")})`;
    }
    case "amount":
    case "written":
      return `(${a} === ${b} || isSameDecimal(${a}, ${b}))`;
    default:
      return `${a} === ${b}`;
  }
}

const lists = new Map();

function listFunction(item) {
  const name = `isListOf${item.name ?? item.kind}`;
  const loop = `for (let i = 0; i < b.length; i++) if (!(${same(item, "a[i]", "b[i]")})) return false;`;
  lists.set(
    name,
    `function ${name}(a, b) { if (!Array.isArray(a) || a.length !== b.length) return false; ${loop} return true; }`,
  );
  return name;
}

/** A description as code, with the shapes that it mentions by their names. */
function spell({ kind, of, fields, words }) {
  const mention = (shape) => shape.name ?? spell(shape);
  const field = ({ key, shape, isOptional }) => `["${key}", ${mention(shape)}, ${isOptional}]`;
  if (fields) return `{ kind: "object", fields: [${fields.map(field).join(", ")}] }`;
  if (of) return `{ kind: "${kind}", of: ${Array.isArray(of) ? `[${of.map(mention).join(", ")}]` : mention(of)} }`;
  return words ? `{ kind: "word", words: ${JSON.stringify(words)} }` : `{ kind: "${kind}" }`;
}

/** The module's code, and its declarations. */
export function shapeModule(declarations) {
  const { byName, inputs } = declarations;
  // A shape reaches more than any that it mentions, and so comes after them.
  const names = [...byName.keys()].sort(
    (a, b) => declarations.reach(a).length - declarations.reach(b).length || (a < b ? -1 : 1),
  );
  const code = ['import { isAbsent, isFields, isSameDecimal, isSameRecord } from "../read/values.js";'];
  const types = [
    'import type { ObjectShape, Shape } from "../read/shape.js";',
    'import type * as types from "./bindings.js";',
  ];
  for (const name of names) {
    const shape = declarations.describe(byName.get(name), name);
    const isRead = shape.kind === "object" && inputs.has(name);
    if (isRead) code.push(`function is${name}(a, b) { return ${same(shape, "a", "b")}; }`);
    code.push(
      `export const ${name} = ${isRead ? `${spell(shape).slice(0, -2)}, matches: is${name} }` : spell(shape)};`,
    );
    const type = `types.${name}${declarations.hasAmounts(name) ? "<never>" : ""}`;
    types.push(`export declare const ${name}: ${isRead ? "ObjectShape" : "Shape"}<${type}>;`);
  }
  const options = names.filter((name) => name.endsWith("Options")).flatMap((name) => byName.get(name).members);
  code.push(`export const optionNames = ${JSON.stringify([...new Set(options.map(({ name }) => name.text))])};`);
  types.push("export declare const optionNames: readonly string[];");
  return { code: `${[...code, ...lists.values()].join("\n")}\n`, types: `${types.join("\n")}\n` };
}
