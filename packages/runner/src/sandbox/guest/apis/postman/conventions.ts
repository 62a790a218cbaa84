import { languageOf } from '../../pm/body';
import type { Conventions } from '../../pm/conventions';

export const POSTMAN_CONVENTIONS: Conventions = {
  missing: undefined,
  repeatedHeaderIndex: -1,
  keysKeepCase: false,
  upsertDefaults: {},
  headerArguments: 'value-first',
  urlKeepsVariables: false,
  mirrorsVariables: true,
  info: {},
  formBeatsMode: false,
  // A type that stands for a language is in the body's options, and goes when they go.
  rawBodyType: (savedType) => (!languageOf(savedType) && savedType) || 'text/plain',
  scopeAsJson: ({ name, values }) => ({ name, values }),
};
