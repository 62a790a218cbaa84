/** EasyPostman's name for the environment of a run that has none. */
export const NO_ENVIRONMENT = '<none>';

/** What to say of an id that this process does not know. */
export const ROUTING_HINT = 'Behind a load balancer, route each client to one replica.';
