import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

const KINDS = ['Kettle', 'Lamp', 'Notebook', 'Teapot', 'Umbrella'];
const PRODUCTS = Array.from({ length: 500 }, (_, index) => ({
  sku: `P${String(index + 1).padStart(3, '0')}`,
  name: `${KINDS[index % KINDS.length]} ${index + 1}`,
  price: 5 + ((index * 37) % 500),
}));

/** A small shop on loopback: log in, list the products, order one. */
export async function startShop() {
  const token = randomBytes(16).toString('hex');

  async function answer(request) {
    const route = `${request.method} ${request.url}`;
    if (route === 'POST /login') {
      const { password } = await json(request);
      return password === 'open-sesame-42'
        ? [200, { accessToken: token, expiresIn: 3600 }]
        : [401, { error: 'Wrong password' }];
    }
    if (request.headers.authorization !== `Bearer ${token}`) return [401, { error: 'Log in first' }];
    if (route === 'GET /products') return [200, { total: PRODUCTS.length, products: PRODUCTS }];
    if (route !== 'POST /orders') return [404, { error: 'No such route' }];
    const { sku, quantity } = await json(request);
    const product = PRODUCTS.find((each) => each.sku === sku);
    return product
      ? [201, { id: 1001, sku, quantity, total: product.price * quantity }]
      : [422, { error: 'No such product' }];
  }

  const server = createServer(async (request, response) => {
    const [status, body] = await answer(request);
    response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}`, close: () => server.close() };
}
