import { library } from '../../libraries/require';
import { createPmApi } from '../../pm';
import { POSTMAN_CONVENTIONS } from './conventions';

export default createPmApi(POSTMAN_CONVENTIONS, { computedGlobals: { _: () => library('lodash3') } });
