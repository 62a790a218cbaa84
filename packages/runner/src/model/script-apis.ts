/** The APIs that scripts can be written against. Each is the folder of its name in sandbox/guest/apis. */
export const SCRIPT_APIS = [
  'postman', // pm
  'easypostman', // pm, with EasyPostman's conventions
  'insomnia', // insomnia, which is shaped like pm
  'bruno', // bru, req and res
  'http-client', // client, request and response, as in JetBrains' HTTP Client
  'code', // call and tools, for a caller's own code
] as const;

export type ScriptApiName = (typeof SCRIPT_APIS)[number];
