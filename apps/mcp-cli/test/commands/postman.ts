/** A Postman v2.1 request. `fields` go on the request itself. */
export const item = (name, url, { test = '', prerequest = '', ...fields } = {}) => ({
  name,
  event: Object.entries({ test, prerequest }).map(([listen, script]) => ({ listen, script })),
  request: { url, ...fields },
});

export const collection = (name, item, fields) => ({ info: { name }, item, ...fields });

export const environment = (name, values) => ({
  name,
  values: Object.entries(values).map(([key, value]) => ({ key, value })),
});
