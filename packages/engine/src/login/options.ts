import type { OptionTable } from '../options/check';
import type { EngineOptions, Settings } from '../options/options';
import { ENGINE_OPTIONS } from '../options/tables';
import { callback, flag, integer, listOf, text, texts, url } from '../options/values';

/** What the person must do. */
export interface LoginPrompt {
  /** The page to open. */
  url: string;
  /** In the device flow, what to enter there. */
  code?: string;
  /** In the browser flow, where the server sends the browser back to. The client must be registered with it. */
  redirectUri?: string;
  /** Where the token will be sent. */
  origins: string[];
}

interface SignInOptions {
  /** Unless given: the source's own, or that of the last login to the same server. */
  clientId?: string;
  clientSecret?: string;
  /** Unless given: those that the source's requests need. */
  scope?: string[];
  /** Use the device flow, for which the browser may be on another machine. */
  device?: boolean;
  /** The port of the loopback redirect. Unless given: the source's own, or a free one. */
  redirectPort?: number;
  /** An `http` URL on loopback. Unless given: the source's own if it is one, or `http://127.0.0.1/callback`. */
  redirectUri?: string;
  /** The OpenAPI security scheme, where there are several. */
  scheme?: string;
  /** More origins to which the token may be sent, such as a host that only a script works out. */
  origin?: string[];
  /** These replace the source's endpoints. */
  tokenUrl?: string;
  deviceUrl?: string;
  /** `KEY=VALUE` texts that are added to the environment. */
  envVar?: string[];
  /** Seconds to wait for the person. 300 unless given. */
  timeout?: number;
  onPrompt?(prompt: LoginPrompt): unknown;
}

/** `environment` also takes the name of one of the source's own. */
export interface LoginOptions extends EngineOptions, SignInOptions {
  onPrompt(prompt: LoginPrompt): unknown;
}

export type LoginSettings = Settings & SignInOptions;

/** A login, without its tokens. */
export interface LoginSummary {
  /** Who signed in, if the server said. */
  user?: string;
  origins: string[];
  scope?: string;
  /** `lasting` has a refresh token, `temporary` has none, and `ended` needs a new sign-in. */
  status: 'lasting' | 'temporary' | 'ended';
}

export const LOGIN_OPTIONS: OptionTable<LoginSettings> = {
  clientId: text,
  clientSecret: text,
  scope: texts,
  device: flag,
  redirectPort: () => integer({ min: 0, max: 65_535, byDefault: 0 }),
  redirectUri: url,
  scheme: text,
  origin: () => listOf(url()),
  tokenUrl: url,
  deviceUrl: url,
  envVar: texts,
  timeout: () => integer({ min: 1, max: 86_400, byDefault: 300 }),
  onPrompt: callback<(prompt: LoginPrompt) => unknown>,
  ...ENGINE_OPTIONS,
};
