/** One file's strings as they are nested in JSON. */
export interface StringTree {
  [name: string]: string | StringTree;
}

/** One language's files, by namespace. */
export type LanguageFiles = Record<string, StringTree>;

/** Every other language is translated from this one, and falls back to it. */
export const SOURCE_LANGUAGE = 'en';

/** `$t(names:target.{{target}})` or `{{metres, number}}`. Its one group keeps them in a `split`. */
export const PLACEHOLDER = /(\$t\([^)]*\)|\{\{[^{}]*\}\})/g;

const PLURAL_SUFFIX = /_(zero|one|two|few|many|other)$/;

export function withoutPluralSuffix(key: string): string {
  return key.replace(PLURAL_SUFFIX, '');
}

export function flatten(tree: StringTree, prefix = ''): { key: string; text: string }[] {
  return Object.entries(tree).flatMap(([name, child]) =>
    typeof child === 'string'
      ? [{ key: prefix + name, text: child }]
      : flatten(child, `${prefix}${name}.`),
  );
}

export function nest(entries: readonly { key: string; text: string }[]): StringTree {
  // With no prototype, a key such as `__proto__` is a key like any other.
  const emptyTree = (): StringTree => Object.create(null);
  const root = emptyTree();
  for (const { key, text } of entries) {
    const names = key.split('.');
    let tree = root;
    for (const name of names.slice(0, -1)) {
      const child = tree[name];
      const branch = typeof child === 'object' ? child : emptyTree();
      tree[name] = branch;
      tree = branch;
    }
    tree[names[names.length - 1]] = text;
  }
  return root;
}
