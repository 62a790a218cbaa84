export { jsonBytes } from '../schema/json';
export { RESULT_ALLOWANCE, USUAL_CAPS } from './caps';
export { cutBytes, cutText, failuresFirst, fairShares } from './cut';
export { requestEntry, streamDetails } from './entries';
export { explanation, shownRequest } from './explanation';
export { DEFAULT_BUDGET, fitRun, type RunFacts, responseEntry } from './fit';
export { HeaderAllowance } from './headers';
export { fitMessages } from './messages';
export type { CallOutcome, RunOutcome, SentOutcome } from './outcome';
