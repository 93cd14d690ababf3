// The names in a Vue component's tags and styles that its converter ties to nothing.
import { anyOf } from "@rie/model";
import * as vue from "@vue/language-core";
import type { Attribute, Range } from "../conversion.ts";
import { stylePaths } from "./style-paths.ts";

type Element = ReturnType<typeof vue.forEachElementNode> extends Iterable<infer Node> ? Node : never;

/** The attributes whose paths Vue's compiler turns into imports. */
const assetAttributes = /^(?:(?:img|source) src(?:set)?|video src|video poster|(?:image|use) (?:xlink:)?href)$/;

export function pathsOf({ ir }: vue.VueVirtualCode, text: string): Range[] {
  const { template, script, styles, customBlocks } = ir;
  const sources = [template, script, ...styles, ...customBlocks].flatMap((block) => {
    const src = block?.attrs.src;
    const start = block && typeof src === "string" ? text.lastIndexOf(src, block.startTagEnd) : -1;
    return start < 0 ? [] : { start, end: start + String(src).length };
  });
  const assets = elementsOf(template).flatMap(({ tag, props }) =>
    props.flatMap((prop) => {
      const value = "value" in prop && assetAttributes.test(`${tag} ${prop.name}`) ? prop.value : undefined;
      if (!value) return [];
      const { start } = rangeOf(template, value);
      const paths = value.content.matchAll(prop.name === "srcset" ? /(?<=^|,\s*)[.~@][^\s,]*/g : /^[.~@].*/g);
      return [...paths].map(({ index, 0: path }) => ({ start: start + index, end: start + index + path.length }));
    }),
  );
  const inStyles = styles.flatMap((style) => stylePaths(text, { start: style.startTagEnd, end: style.endTagStart }));
  return [...sources, ...assets, ...inStyles];
}

export function tagsOf({ template }: vue.IR): Range[] {
  return componentsIn(template).flatMap(({ tag, loc: { start, source }, isSelfClosing }) => {
    const closing = isSelfClosing ? undefined : new RegExp(`</${anyOf([tag])}\\s*>$`).exec(source)?.index;
    return (closing === undefined ? [1] : [1, closing + 2]).map((offset) => {
      const at = (template?.startTagEnd ?? 0) + start.offset + offset;
      return { start: at, end: at + tag.length };
    });
  });
}

export function attributesOf({ template }: vue.IR): Attribute[] {
  return componentsIn(template).flatMap(({ tag, props, loc }) =>
    props.flatMap((prop): Attribute[] => {
      const name = "nameLoc" in prop ? prop.nameLoc : prop.arg?.loc;
      if (!name || !("nameLoc" in prop || ["bind", "model", "on"].includes(prop.name))) return [];
      const skipped = name.source.startsWith("update:") ? "update:".length : 0;
      const start = (template?.startTagEnd ?? 0) + name.start.offset;
      const kind = "arg" in prop && prop.name === "on" && skipped === 0 ? "event" : "prop";
      return [
        [start + skipped, start + name.source.length, start - name.start.offset + loc.start.offset + 1, tag, kind],
      ];
    }),
  );
}

/** Those that `useTemplateRef` asks for are keys, and no variables. */
export function refsOf({ template, scriptSetup }: vue.IR): Range[] {
  const keys = [...(scriptSetup?.content.matchAll(/[tT]emplateRef\b[^(]*\(\s*["'`](\w+)/g) ?? [])].map(
    ([, key]) => key,
  );
  return elementsOf(scriptSetup && template).flatMap(({ props }) =>
    props.flatMap((prop) => {
      const value = "value" in prop && prop.name === "ref" ? prop.value : undefined;
      return value && !keys.includes(value.content) ? rangeOf(template, value) : [];
    }),
  );
}

function componentsIn(template: vue.IRTemplate | undefined): Element[] {
  const componentTag = 1;
  return elementsOf(template).filter(({ tagType }) => tagType === componentTag);
}

function elementsOf(template: vue.IRTemplate | undefined): Element[] {
  return template?.ast ? [...vue.forEachElementNode(template.ast)] : [];
}

function rangeOf(
  template: vue.IRTemplate | undefined,
  { content, loc }: { content: string; loc: Element["loc"] },
): Range {
  const start = (template?.startTagEnd ?? 0) + loc.start.offset + loc.source.indexOf(content);
  return { start, end: start + content.length };
}
