/** EasyPostman's name for the environment of a run that has none. */
export const NO_ENVIRONMENT = '<none>';
