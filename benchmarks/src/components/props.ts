import ts from "@typescript/typescript6";
import type { Source, Sources } from "./source.ts";

export interface Prop {
  readonly name: string;
  readonly nameEnd: number;
  readonly isRequired: boolean;
  /** Where its declaration starts, and what stands before the name there. */
  readonly start: number;
  readonly keyword: "" | "export let ";
}

/** An attribute that gives a prop to one of the code base's own components. */
export interface PassedProp {
  readonly user: Source;
  readonly start: number;
  readonly end: number;
  readonly component: Source;
  readonly prop: Prop;
}

const tag = /<([A-Z]\w*)((?:"[^"]*"|\{(?:[^{}]|\{[^{}]*\})*\}|[^>"{])*)>/dg;
const attribute = /(?<=\s)(?::?([\w-]+)=(?:"[^"\n]*"|\{[^{}\n]*\})|\{(\w+)\})(?=[\s/]|$)/g;

export function passedProps({ components }: Sources): PassedProp[] {
  const declared = components.map((component) => ({ component, tags: tagsOf(component), props: propsOf(component) }));
  return components.flatMap((user) =>
    [...user.markup.matchAll(tag)].flatMap(({ 1: name = "", 2: attributes = "", indices }) => {
      const [target, namesake] = declared.filter(({ tags }) => tags.includes(plain(name)));
      if (!target || namesake) return [];
      return [...attributes.matchAll(attribute)].flatMap((found) => {
        const prop = target.props.find((one) => plain(one.name) === plain(found[1] ?? found[2] ?? ""));
        const start = (indices?.[2]?.[0] ?? 0) + found.index;
        return prop ? { user, start, end: start + found[0].length, component: target.component, prop } : [];
      });
    }),
  );
}

/** Those of a type named `Props`, of `defineProps<{…}>()`, of `let {…}: {…} = $props()`, and of `export let`. */
function propsOf({ script }: Source): Prop[] {
  const props: Prop[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isPropertySignature(node) && holdsProps(node.parent))
      props.push(propAt(node, node.name, !node.questionToken, ""));
    if (ts.isVariableStatement(node) && node.getText().startsWith("export let "))
      for (const { name, initializer } of node.declarationList.declarations)
        props.push(propAt(node, name, !initializer, "export let "));
    node.forEachChild(visit);
  };
  visit(script);
  return props;
}

function propAt(declaration: ts.Node, name: ts.Node, isRequired: boolean, keyword: Prop["keyword"]): Prop {
  return { name: name.getText(), nameEnd: name.end, isRequired, start: declaration.getStart(), keyword };
}

function holdsProps(type: ts.Node): boolean {
  const owner = ts.isTypeLiteralNode(type) ? type.parent : type;
  if (ts.isInterfaceDeclaration(owner) || ts.isTypeAliasDeclaration(owner)) return owner.name.text === "Props";
  if (ts.isCallExpression(owner)) return owner.expression.getText() === "defineProps";
  return ts.isVariableDeclaration(owner) && owner.initializer?.getText() === "$props()";
}

/** `media/Card.vue` is `Card`, or `MediaCard` in Nuxt. */
function tagsOf({ file }: Source): string[] {
  const segments = file.replace(/(?:\/index)?\.\w+$/, "").split("/");
  return [1, 2].map((count) => plain(segments.slice(-count).join("")));
}

function plain(name: string): string {
  return name.replaceAll("-", "").toLowerCase();
}
