const NUMBER_OR_BOOLEAN = /^(-?\d+(\.\d+)?|true|false|)$/i;
/** In lower case only, because tokens such as JWTs have dots too. */
const HOST =
  /^((localhost|(\d{1,3}\.){3}\d{1,3}|\[[\da-f:]+\]|([a-z\d-]{1,63}\.){1,8}[a-z]{2,12})(:\d{1,5})?|[a-z][a-z\d-]*:\d{2,5})$/;
const URL_WITHOUT_USER = /^[a-z][a-z\d+.-]*:\/\/[^\s@;/?#]+([/?#][^\s@;]*)?$/i;

/**
 * Whether a value of the process environment or of a `.env` file may be shown: a number, a boolean, a host, or a URL
 * without credentials. Every other is a secret.
 */
export function isPlainSetting(value: string): boolean {
  return NUMBER_OR_BOOLEAN.test(value) || HOST.test(value) || URL_WITHOUT_USER.test(value);
}
