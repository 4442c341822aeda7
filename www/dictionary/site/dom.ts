export const byId = (id: string) => document.getElementById(id) as HTMLElement;

/** Strings only ever go in as text. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** Puts a value in the place of a string's one `{name}`. */
export function filled(template: string, value: string): string {
  return template.replace(/\{\w+\}/, () => value);
}
