export type Child = Node | string | false | undefined;

type Tag = keyof HTMLElementTagNameMap;

/** Makes an element from `tag.class.class`. Strings become text nodes, so no name or source line is ever read as HTML. */
export function el<Name extends Tag>(
  selector: Name | `${Name}.${string}`,
  properties: Partial<HTMLElementTagNameMap[Name]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Name] {
  const [tag, ...classes] = selector.split(".");
  const element = Object.assign(document.createElement(tag as Name), properties);
  element.classList.add(...classes);
  fill(element, children);
  return element;
}

export function fill(element: Element, children: readonly Child[]): void {
  element.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}
