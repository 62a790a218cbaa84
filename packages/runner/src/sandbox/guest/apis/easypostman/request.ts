import { currentRequest } from '../../pm/current';
import type { Loose } from '../../pm/lists';

/** The `request` global: texts where `pm.request` has objects, and writable. */
export function legacyRequest(): Loose {
  const request = currentRequest();
  const lists: Loose = {
    headersList: 'headers',
    paramsList: 'params',
    formDataList: 'formData',
    urlencodedList: 'urlencoded',
  };
  return new Proxy(request, {
    get(_, name) {
      const value = Reflect.get(request, Object.hasOwn(lists, name) ? lists[name as string] : name);
      if (name === 'url' || name === 'body') return value?.toString() ?? '';
      return typeof value === 'function' ? value.bind(request) : value;
    },
    set: (_, name, value) => Reflect.set(request, name, value),
  });
}
