export function groupBy<Item>(items: readonly Item[], key: (item: Item) => string) {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const name = key(item);
    const group = groups.get(name);
    if (group) group.push(item);
    else groups.set(name, [item]);
  }
  return groups;
}

export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/** Sorts "task/2" before "task/10". */
export const naturalOrder = new Intl.Collator("en", { numeric: true }).compare;
