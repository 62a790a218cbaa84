import { createEngine } from '@postern/engine';
import { onTestFinished } from 'vitest';

/** A Postman collection. Each item is `[name, request, test script]`. */
export function collection(items, variables = {}) {
  return {
    info: { name: 'Shop', schema: 'https://schema.getpostman.com/json/collection/v2.1.0/collection.json' },
    variable: Object.entries(variables).map(([key, value]) => ({ key, value })),
    item: items.map(([name, request, exec]) => ({
      id: name,
      name,
      request,
      event: exec && [{ listen: 'test', script: { exec } }],
    })),
  };
}

export async function openEngine(options) {
  const engine = await createEngine({ logLevel: 'silent', ...options });
  onTestFinished(engine.close);
  return engine;
}
