// Completes the names of fields, and the words that a field allows, from the package's JSON Schema.
import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { getLocation, type Segment } from "jsonc-parser";
import content from "tickfold/content.schema.json";

interface Schema {
  type?: string | string[];
  $ref?: string;
  anyOf?: Schema[];
  description?: string;
  enum?: (string | null)[];
  items?: Schema;
  properties?: Record<string, Schema | undefined>;
}

const definitions: Record<string, Schema> = content.definitions;

const formsOf = (schema: Schema): Schema[] =>
  schema.$ref ? [definitions[schema.$ref.split("/").at(-1)!]] : (schema.anyOf?.flatMap(formsOf) ?? [schema]);

/** The forms that the value at a path may have. */
const formsAt = (path: Segment[]): Schema[] =>
  path.reduce<Schema[]>(
    (forms, step) =>
      forms.flatMap((it) => formsOf((typeof step === "number" ? it.items : it.properties?.[step]) ?? {})),
    [content],
  );

export function complete(context: CompletionContext): CompletionResult | null {
  const { state, pos, explicit } = context;
  const typed = context.matchBefore(/"\w*/);
  if (!typed && !explicit) return null;
  const { path, isAtPropertyKey } = getLocation(state.doc.toString(), pos);
  const quoted = (label: string): Completion => ({ label, apply: typed ? label : `"${label}"` });
  const options = isAtPropertyKey
    ? formsAt(path.slice(0, -1))
        .flatMap(({ properties = {} }) => Object.entries(properties))
        .map(([key, field]) => ({ ...quoted(key), info: field?.description }))
    : formsAt(path).flatMap((form) => (form.enum ?? []).filter((word) => word !== null).map(quoted));
  return { from: typed ? typed.from + 1 : pos, options };
}
