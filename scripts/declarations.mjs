// Reads the declarations that tsify writes from the Rust types, and gives the package its types and its shapes.
import ts from "typescript";

/** What the package reads from an app. All that these mention is input too, and every other shape is a result. */
const INPUTS = /^(Save|StoredSave|Content|OwnedUpgrade|\w+Options)$/;
/** The types that Rust only names: `pkg/src/amount-types.ts` declares them. */
const LEAVES = { Amount: "amount", Formula: "written", WrittenAmount: "written", StoredAmount: "written" };

const descendants = (node) => {
  const found = [node];
  node.forEachChild((child) => void found.push(...descendants(child)));
  return found;
};

const isUndefined = (node) => node.kind === ts.SyntaxKind.UndefinedKeyword;

/** A declaration's comment, with its default, as plain sentences on one line. */
function docOf(node) {
  const { comment, tags = [] } = node.jsDoc?.[0] ?? {};
  return [comment, ...tags.map((tag) => `By default, ${tag.comment}.`)].join(" ").replaceAll("\n", " ") || undefined;
}

export class Declarations {
  constructor(text) {
    // What follows is the raw exports, which are untyped and need the DOM's types.
    this.source = ts.createSourceFile(
      "bindings.d.ts",
      text.split("export type InitInput")[0].replaceAll("[Symbol.dispose](): void;", ""),
      ts.ScriptTarget.Latest,
      true,
    );
    const shapes = this.source.statements.filter(
      (it) => ts.isInterfaceDeclaration(it) || ts.isTypeAliasDeclaration(it),
    );
    this.byName = new Map(shapes.map((shape) => [shape.name.text, shape]));
    this.inputs = new Set(
      [...this.byName.keys()].filter((name) => INPUTS.test(name)).flatMap((name) => this.reach(name)),
    );
  }

  /** A name, and all that its declaration mentions at any depth. */
  reach(name, found = new Set()) {
    if (!found.has(name)) {
      found.add(name);
      const nodes = this.byName.has(name) ? descendants(this.byName.get(name)) : [];
      for (const node of nodes.filter((it) => ts.isTypeReferenceNode(it) || ts.isExpressionWithTypeArguments(it))) {
        this.reach((node.typeName ?? node.expression).text, found);
      }
    }
    return [...found];
  }

  hasAmounts(name) {
    return this.reach(name).includes("Amount");
  }

  /** Rust's `Option` may be left out of an input, and is `null` in a result. */
  isOptional(member, owner) {
    const mayBeUndefined = ts.isUnionTypeNode(member.type) && member.type.types.some(isUndefined);
    return Boolean(member.questionToken) || (this.inputs.has(owner) && mayBeUndefined);
  }

  /** A plain description of a declaration, or of a type inside the declaration `owner`. */
  describe(node, owner) {
    if (ts.isTypeAliasDeclaration(node)) return this.describe(node.type, owner);
    if (ts.isInterfaceDeclaration(node) || ts.isTypeLiteralNode(node)) {
      const parents = (node.heritageClauses?.[0].types ?? []).map(({ expression }) => expression.text);
      const inherited = parents.flatMap((name) => this.describe(this.byName.get(name), name).fields);
      const own = node.members.map((it) => ({
        key: it.name.text,
        shape: this.describe(it.type, owner),
        isOptional: this.isOptional(it, owner),
        doc: docOf(it),
      }));
      return { kind: "object", fields: [...inherited, ...own], doc: docOf(node) };
    }
    if (ts.isArrayTypeNode(node)) return { kind: "list", of: this.describe(node.elementType, owner) };
    if (ts.isLiteralTypeNode(node)) return { kind: "word", words: [node.literal.text] };
    if (ts.isUnionTypeNode(node)) {
      const all = node.types
        .filter((it) => !isUndefined(it) && it.getText() !== "null")
        .map((it) => this.describe(it, owner));
      if (all.every(({ kind }) => kind === "word")) return { kind: "word", words: all.flatMap(({ words }) => words) };
      return all.length === 1 ? all[0] : { kind: "union", of: all };
    }
    if (!ts.isTypeReferenceNode(node)) return { kind: node.getText() };
    const name = node.typeName.text;
    if (name === "Partial") return this.describe(node.typeArguments[0], owner);
    if (name === "Record") return { kind: "record", of: this.describe(node.typeArguments[1], owner) };
    return LEAVES[name] ? { kind: LEAVES[name] } : { name, ...this.describe(this.byName.get(name), name) };
  }

  /** The declarations for users: amounts follow the save's type, and inputs take what an app's own types may have. */
  types() {
    const edits = [];
    const replace = (start, end, text) => edits.push({ start, end, text });
    for (const [owner, declaration] of this.byName) {
      const isInput = this.inputs.has(owner);
      if (this.hasAmounts(owner)) replace(declaration.name.end, declaration.name.end, "<A = number>");
      for (const node of descendants(declaration)) {
        const name = ts.isTypeReferenceNode(node) ? node.typeName.text : undefined;
        if (name && this.hasAmounts(name)) replace(node.getStart(), node.end, name === "Amount" ? "A" : `${name}<A>`);
        if (isUndefined(node)) replace(node.getStart(), node.end, isInput ? "null | undefined" : "null");
        if (ts.isArrayTypeNode(node) && isInput && owner !== "StoredSave")
          replace(node.getStart(), node.getStart(), "readonly ");
        if (!ts.isPropertySignature(node) || !isInput || !this.isOptional(node, owner)) continue;
        if (!node.questionToken) replace(node.name.end, node.name.end, "?");
        else if (!owner.startsWith("Stored")) replace(node.type.end, node.type.end, " | null | undefined");
      }
    }
    edits.sort((a, b) => b.start - a.start || b.end - a.end);
    const text = edits.reduce(
      (all, { start, end, text }) => all.slice(0, start) + text + all.slice(end),
      this.source.text,
    );
    const named = Object.keys(LEAVES).filter((name) => name !== "Amount");
    return `import type { ${named.join(", ")} } from "../amount-types.js";\n${text.replaceAll(/(: |<)any\b/g, "$1unknown")}`;
  }
}
