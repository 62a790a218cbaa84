import { library } from '../../libraries/require';
import { createPmApi } from '../../pm';
import { pm } from '../../pm/pm';
import { POSTMAN_CONVENTIONS } from '../postman/conventions';
import { fetch } from './fetch';
import { changedRequest, request, sendRequest } from './request';
import { baseEnvironment, currentEnvironment, parentFolders, variables } from './variables';

/** `pm`, but for these members. */
const own = {
  variables,
  baseEnvironment,
  collectionVariables: baseEnvironment,
  baseGlobals: pm.globals,
  parentFolders,
  sendRequest,
  get environment() {
    return currentEnvironment();
  },
  get request() {
    return request();
  },
  /** Iterations count from 1. */
  get info() {
    return { ...pm.info, iteration: pm.info.iteration + 1 };
  },
};
const insomnia = Object.setPrototypeOf(own, pm);

export default createPmApi(POSTMAN_CONVENTIONS, {
  // Insomnia renames `pm` when it imports a Postman collection, so a script that still says `pm` means the same.
  globals: { insomnia, $: insomnia, pm: insomnia, fetch },
  computedGlobals: { _: () => library('lodash') },
  modules: {
    'insomnia-collection': () => library('postman-collection'),
    url: () => ({ ...library('url'), URL: library('web').URL, URLSearchParams: library('web').URLSearchParams }),
    uuid: () => library('uuid11'),
  },
  changedRequest,
});
