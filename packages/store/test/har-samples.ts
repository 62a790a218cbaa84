export const pairs = (fields) => Object.entries(fields).map(([name, value]) => ({ name, value }));

export const entry = (url, { headers = {}, type = 'application/json', response, kind, ...request } = {}) => ({
  _resourceType: kind,
  request: { method: 'GET', url, headers: pairs(headers), ...request },
  response: { status: 200, content: { mimeType: type }, ...response },
});

export const harOf = (...entries) => ({ log: { version: '1.2', creator: { name: 'Test' }, entries } });

export const recording = harOf(
  entry('https://shop.test/login?key=k1', {
    method: 'POST',
    headers: { Authorization: 'Basic YTpi', Cookie: 'sid=1' },
    postData: { mimeType: 'multipart/form-data', params: [{ name: 'f', fileName: 'a.txt', value: 'x' }] },
    response: {
      headers: pairs({ 'Set-Cookie': 'a=b' }),
      content: { mimeType: 'application/json', text: '{"token":"t"}' },
    },
  }),
  entry('https://shop.test/a', {
    queryString: pairs({ a: 'b' }),
    cookies: pairs({ a: 'b' }),
    postData: { text: 'a=b' },
  }),
);
