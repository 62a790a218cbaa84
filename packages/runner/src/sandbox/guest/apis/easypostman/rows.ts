// EasyPostman's rows are Java objects. Each API has an image of its own, so these changes reach no other.
import { type Loose, Property } from '../../pm/lists';

const method = (value: (this: Loose, ...args: unknown[]) => unknown) => ({ value, writable: true });

Object.defineProperties(Property.prototype, {
  disabled: { value: false, writable: true },
  enabled: {
    get() {
      return !this.disabled;
    },
    set(enabled) {
      this.disabled = !enabled;
    },
  },
  isEnabled: method(function () {
    return this.enabled;
  }),
  isFile: method(function () {
    return this.type === 'file';
  }),
  isText: method(function () {
    return this.type !== 'file';
  }),
});

for (const name of ['Key', 'Value', 'Description', 'Type', 'Enabled']) {
  const field = name.toLowerCase();
  Object.defineProperties(Property.prototype, {
    [`get${name}`]: method(function () {
      return this[field] ?? null;
    }),
    [`set${name}`]: method(function (value) {
      this[field] = value;
    }),
  });
}
