import { type Collection, type Environment, type Item, isFolder } from '@postern/runner/model';
import { digest } from '../files/digest';

/**
 * Hands out unique ids. The first holder of a saved id keeps it. Any other id is derived from what the thing is
 * called, so that it outlasts edits, reordering and a move of the workspace.
 */
function idSource(saved: Set<string | undefined>) {
  const taken = new Set<string>();
  const namesakes = new Map<string, number>();
  return (id: string | undefined, identity: string): string => {
    let unique = id?.trim() ?? '';
    let isDerived = false;
    while (!unique || taken.has(unique) || (isDerived && saved.has(unique))) {
      const count = namesakes.get(identity) ?? 0;
      namesakes.set(identity, count + 1);
      unique = digest(`${identity.normalize()}\0${count}`, 12);
      isDerived = true;
    }
    taken.add(unique);
    return unique;
  };
}

function savedIds(items: Item[], ids = new Set<string>()): Set<string> {
  for (const item of items) {
    ids.add(item.id.trim());
    if (isFolder(item)) savedIds(item.items, ids);
  }
  return ids;
}

/** `selected` is one of the items. Its id comes back under the same name. */
export function identifyCollections(collections: Collection[], selected?: Item) {
  const idFor = idSource(savedIds(collections));
  let selectedId: string | undefined;
  const identify = <T extends Item>(item: T, parent: string): T => {
    const path = `${parent}\0${item.name}`;
    // With the method in it, the id of a GET never passes to the DELETE of the same name.
    const id = idFor(item.id, isFolder(item) ? path : `${item.method}${path}`);
    if (item === selected) selectedId = id;
    if (!isFolder(item)) return id === item.id ? item : { ...item, id };
    return { ...item, id, items: item.items.map((child) => identify(child, path)) };
  };
  const identified = collections.map((collection) => identify(collection, ''));
  return { collections: identified, ...(selectedId !== undefined && { selected: selectedId }) };
}

export function identifyEnvironments(environments: Environment[]): Environment[] {
  const idFor = idSource(new Set(environments.map(({ id }) => id)));
  return environments.map((environment) => ({ ...environment, id: idFor(environment.id, environment.name) }));
}
