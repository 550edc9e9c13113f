/** The items that `others` does not have, or has fewer of. */
export function surplus<Item extends Other, Other>(
  items: readonly Item[],
  others: readonly Other[],
  keyOf: (item: Other) => unknown = (item) => item,
): Item[] {
  const left = new Map<unknown, number>();
  for (const key of others.map((other) => keyOf(other))) left.set(key, (left.get(key) ?? 0) + 1);
  return items.filter((item) => {
    const times = left.get(keyOf(item)) ?? 0;
    left.set(keyOf(item), times - 1);
    return times <= 0;
  });
}
