import type { AuthParameters } from '@postern/runner/model';
import type { LoginCommand } from './command';

/** One request's need of a login. */
export interface LoginNeed {
  /** Its OAuth 2 settings, with variables filled in. */
  parameters: AuthParameters;
  /** Absent if its host is not known. */
  origin?: string;
  scopes: string[];
  command: LoginCommand;
  /** The name of its OpenAPI security scheme. */
  scheme?: string;
}
