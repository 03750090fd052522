// CodeMirror, set up for content.
import { json, jsonLanguage } from "@codemirror/lang-json";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, forceLinting, linter, lintGutter } from "@codemirror/lint";
import { tags } from "@lezer/highlight";
import { basicSetup, EditorView } from "codemirror";
import { checkContentText } from "#design/content-text";
import type { Checked, Finding, Place } from "#design/findings";
import { complete } from "./complete";

const theme = EditorView.theme(
  {
    "&": { height: "100%", background: "#030a16", fontSize: "13px" },
    "@media (pointer: coarse)": { ".cm-scroller": { fontSize: "16px" } },
    "@media (max-width: 30rem)": { ".cm-gutters": { display: "none" }, ".cm-completionInfo": { display: "none" } },
    "&.cm-focused": { outline: "2px solid var(--gold)" },
    ".cm-gutters": { background: "#030a16", color: "var(--faint)" },
    ".cm-activeLine, .cm-activeLineGutter": { background: "#ffffff0d" },
    "&.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground": { background: "#1d5570" },
    ".cm-tooltip": { maxWidth: "min(30rem, 90vw)" },
  },
  { dark: true },
);

const colours = HighlightStyle.define([
  { tag: tags.propertyName, color: "var(--faint)" },
  { tag: tags.string, color: "var(--glow)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--gold)" },
]);

const marks = (findings: Finding[], severity: Diagnostic["severity"]): Diagnostic[] =>
  findings.map(({ place, message }) => ({ from: place!.from, to: place!.to, severity, message }));

interface Listeners {
  onEdit(text: string): void;
  onChecked(checked: Checked): void;
}

export type Editor = ReturnType<typeof createEditor>;

export function createEditor(parent: HTMLElement, doc: string, { onEdit, onChecked }: Listeners) {
  function check({ state }: EditorView): Diagnostic[] {
    const checked = checkContentText(state.doc.toString());
    onChecked(checked);
    return [...marks(checked.problems, "error"), ...marks(checked.warnings, "warning")];
  }

  const view = new EditorView({
    parent,
    doc,
    extensions: [
      basicSetup,
      json(),
      jsonLanguage.data.of({ autocomplete: complete }),
      linter(check, { delay: 250 }),
      lintGutter(),
      theme,
      syntaxHighlighting(colours),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "Content as JSON" }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onEdit(state.doc.toString())),
      // What is planned or played next must be what has just been typed.
      EditorView.domEventObservers({ blur: (_, editor) => forceLinting(editor) }),
    ],
  });
  forceLinting(view);

  return {
    show(text: string): void {
      const { doc } = view.state;
      if (text !== doc.toString()) view.dispatch({ changes: { from: 0, to: doc.length, insert: text } });
    },
    goTo({ from, to }: Place): void {
      // The text may have been cut since it was checked.
      if (to <= view.state.doc.length) view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
      view.focus();
    },
    destroy: () => view.destroy(),
  };
}
