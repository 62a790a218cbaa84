// Expressions whose values must be the same in newman and in Postern. One that throws counts as the value "throws".

const lines = (text) => text.trim().split(/\n\s*/);

export const IN_BOTH_PHASES = lines(`
  [pm.info.eventName, pm.info.iteration, pm.info.iterationCount, pm.info.requestName]
  [pm.execution.location, pm.execution.location.current]
  [pm.environment.name, pm.environment.get('count'), pm.environment.get('none'), pm.environment.has('colour')]
  [pm.variables.get('shop'), pm.collectionVariables.toObject(), pm.globals.toObject(), pm.iterationData.toObject()]
  pm.variables.replaceIn({ a: ['{{colour}}-{{shop}}-{{none}}'], b: 1 })
  pm.environment.replaceIn('{{colour}} {{shop}}')
  pm.variables.replaceIn('{{$guid}}').length
  pm.environment.values.map((variable) => variable.key)
  pm.environment.toJSON().values.map(({ key }) => key)
  [environment.colour, environment.count, globals, data, iteration]
  [request.name, request.method, request.url, request.data, request.headers['x-colour'], request.headers['X-Colour']]
  [pm.request.method, String(pm.request.url)]
  [pm.request.url.protocol, pm.request.url.host, pm.request.url.port, pm.request.url.path, pm.request.url.hash]
  [pm.request.url.getHost(), pm.request.url.getRemote(), pm.request.url.getPath(), pm.request.url.getPathWithQuery()]
  [pm.request.url.getQueryString(), pm.request.url.query.toObject(), pm.request.url.query.count()]
  pm.request.url.query.all().map(({ key, value, disabled }) => [key, value, disabled])
  [pm.request.url.query.get('a'), pm.request.url.query.get('flag'), pm.request.url.query.has('a', '1')]
  [pm.request.headers.get('x-colour'), pm.request.headers.has('X-NONE'), pm.request.headers.one('x-colour').key]
  [pm.request.headers.idx(0).toString(), pm.request.headers.indexOf('X-Colour'), pm.request.getHeaders()['X-Colour']]
  [pm.request.body.mode, pm.request.body.raw, pm.request.body.toString(), pm.request.body.isEmpty()]
  JSON.parse(JSON.stringify(pm.request.body))
  [pm.request.auth.type, pm.request.auth.parameters().get('token'), pm.request.auth.bearer.toObject()]
  Object.keys(pm.request.toJSON()).sort()
  [typeof pm.response, typeof responseBody, typeof responseCode, typeof window, typeof process, typeof fetch]
  pm.cookies.toObject()
  pm.request.toObjectResolved(null, [{ shop: 'south' }, pm.environment.toObject()], { ignoreOwnVariables: true }).body.raw
  [pm.request.findSubstitutions().includes('colour'), pm.request.headers.idx(0).findSubstitutions()]
  [String(pm.environment.values.substitute(pm.request.url)), pm.environment.values.substitute({ a: ['{{count}}{{b}}'] }, [{ b: 2 }])]
  [pm.environment.values.replace('{{colour}} {{b}} {{shop}}', { b: 1 }), pm.environment.values.replace(5)]
  [pm.environment.values.one('colour').get(), String(pm.environment.values.one('count')), pm.variables.values.count()]
  [pm.collectionVariables.syncVariablesTo({ stale: 1 }), pm.request.url.query.reference.a.length, typeof pm.environment.id]
  [pm.request.headers.reference['x-colour'].key, pm.request.auth.bearer.oneNormalizedVariable('token').value]
  [pm.globals.syncVariablesFrom({ a: 1, b: 2 }, true), pm.globals.syncVariablesFrom({ b: 3 }, true), pm.globals.toObject()]
  [pm.globals.values.add({ key: 'c', value: 1 }), pm.globals.values.one('b').set(4), pm.globals.toObject()]
  [pm.globals.values.remove('c'), pm.globals.toObject(), pm.globals.values.clear(), pm.globals.toObject()]
`);

/** What V8 does in its own way. */
export const V8_HABITS = lines(`
  [/id=(\\d+)(x)?/.test('a id=7 b'), RegExp.$2, RegExp.lastMatch, RegExp['$&'], RegExp.leftContext, RegExp.rightContext, RegExp.input]
  ['2020-01-02t03:04:05z', '2020-02-31', '2020-01-32', 'foo 1', ' 2020-01-02 ', '2020-01-02T24:00:00Z', ''].map((text) => [Date.parse(text), new Date(text)])
  [new Date(0).toString(), new Date(0).toTimeString(), String(new Date(NaN)), new Date(0).constructor === Date, new Date(2020, 0) instanceof Date]
  [new (class extends Date { year() { return this.getUTCFullYear(); } })('jan 5 2020').year(), typeof Date(), Date.UTC(1970)]
  [new Error('far').stack.split('\\n')[0], [new Error('a')][0]?.stack.startsWith('Error: a'), ({ stack: [1] }).stack, null?.a.stack]
  (() => { try { null.a; } catch (error) { return error.stack.split('\\n')[0].includes(error.message); } })()
  [new TypeError('wrong'), (1234n).toLocaleString('en')]
  [(a, b) => a > b, (a, b) => (a < b ? -1 : 0), (a, b) => (a > b ? 1 : 0), () => -1, (a, b) => b - a].map((by) => [3, , 1, undefined, 2, 1].sort(by))
  [(a, b) => a > b, (a, b) => (a < b ? -1 : 0), () => -1].map((by) => Array.from({ length: 300 }, (_, i) => (i * 37) % 101).sort(by).join())
  ['b1', 'a1', 'b2', 'a2', 'c1', 'a3'].toSorted((a, b) => (a[0] > b[0] ? 1 : -1))
`);

export const AFTER_THE_RESPONSE = lines(`
  [pm.response.code, pm.response.status, pm.response.reason(), pm.response.responseSize, pm.response.size().body]
  [pm.response.text(), pm.response.json(), pm.response.stream.toString('hex'), pm.response.dataURI()]
  pm.response.contentInfo()
  [pm.response.headers.get('x-twice'), pm.response.headers.toObject()['x-twice'], pm.response.headers.get('none')]
  [pm.response.headers.has('X-Twice', 'a'), pm.response.headers.filter({ key: 'X-Twice' })]
  pm.response.headers.find((header) => header.value === 'b')
  [responseCode.code, responseCode.name, typeof responseCode.detail, typeof responseTime, responseHeaders['X-Twice']]
  [postman.getResponseHeader('x-twice'), postman.getResponseHeader('none'), responseBody.has('tea')]
  [pm.cookies.get('session'), pm.cookies.has('session'), pm.cookies.get('none'), pm.cookies.count()]
  ['name', 'value', 'domain', 'path', 'httpOnly', 'secure', 'hostOnly'].map((key) => pm.cookies.one('session')[key])
  [postman.getResponseCookie('session').value, postman.getResponseCookie('none'), responseCookies.count()]
`);

/** Each is a statement, and passes or fails. */
export const ASSERTIONS = lines(`
  pm.response.to.have.status(200)
  pm.response.to.have.status('OK')
  pm.response.to.have.status('200')
  pm.response.to.not.have.status(200)
  pm.response.to.be.ok.and.json.and.withBody.and.success
  pm.response.to.be.error
  pm.response.to.not.be.notFound
  pm.response.to.be.accepted
  pm.response.to.have.header('content-type')
  pm.response.to.have.header('x-twice', 'a')
  pm.response.to.have.header('x-twice', 'b')
  pm.response.to.not.have.header('none')
  pm.response.to.have.body(/tea/)
  pm.response.to.have.body('tea')
  pm.response.to.have.body({ id: 7, items: [{ name: 'tea' }] })
  pm.response.to.have.jsonBody('items[0].name', 'tea')
  pm.response.to.have.jsonBody('items.0.name')
  pm.response.to.have.jsonBody('items[1]')
  pm.response.to.not.have.jsonBody('error')
  pm.response.to.have.jsonBody('id', '7')
  pm.response.to.have.jsonBody('')
  pm.response.to.have.jsonBody('items["0"]["name"]', 'tea')
  pm.response.to.have.jsonBody('items.length', 1)
  pm.response.to.have.jsonBody('toString')
  pm.response.to.have.jsonBody('items..name')
  pm.response.to.not.have.jsonBody('id', 8)
  pm.response.to.not.have.jsonBody('none', 8)
  pm.response.to.have.jsonSchema({ required: ['id'], properties: { id: { type: 'integer' } } })
  pm.response.to.have.jsonSchema({ required: ['price'] })
  pm.response.to.have.responseTime.below(60000)
  pm.response.to.have.responseSize.above(10)
  pm.response.to.be.okay
  pm.expect(pm.response).to.have.property('code', 200)
  pm.expect(pm.response.json()).to.have.nested.property('items[0].name').that.is.a('string').with.lengthOf(3)
  pm.expect(pm.response.json()).to.have.property('items.0')
  pm.expect(pm.response.json()).to.have.all.keys('id', 'items')
  pm.expect(pm.response.json()).to.have.keys('id')
  pm.expect(pm.response.json().items).to.deep.include({ name: 'tea' })
  pm.expect(pm.response.json().items).to.include({ name: 'tea' })
  pm.expect(pm.request.url.path).to.be.an('array').that.includes('orders')
  pm.expect({}).to.equal({})
  pm.expect(null).to.eql(undefined)
  pm.expect('5').to.be.above(3)
  pm.expect([]).to.be.ok.and.empty
  pm.expect([1, 2]).to.have.length.above(1).and.members([2, 1])
  pm.expect(true).to.equal.true
  pm.expect(1).to.be.oneOf([1, 2]).but.not.closeTo(5, 1)
  pm.expect(() => JSON.parse('{')).to.throw()
  pm.expect.fail('no')
  const subject = pm.expect(1); subject.to.not.equal(2); subject.to.equal(1)
  require('chai').assert.deepEqual([1], [1])
  require('chai').assert.isTrue(1)
  require('assert').deepStrictEqual({ a: 1 }, { a: 2 })
`);

export const LIBRARIES = lines(`
  [_.VERSION[0], require('lodash').VERSION[0], _.pluck([{ a: 1 }], 'a'), _.contains([1], 1)]
  [CryptoJS.HmacSHA256('a', 'b').toString(CryptoJS.enc.Base64), String(CryptoJS.PBKDF2('a', 'b'))]
  CryptoJS.AES.decrypt(CryptoJS.AES.encrypt('text', 'key').toString(), 'key').toString(CryptoJS.enc.Utf8)
  [btoa('é:a'), atob('6Tph'), require('btoa')('a'), require('atob')('YQ'), Buffer.from('é').toString('base64')]
  require('moment').utc('2020-02-28').add(2, 'days').format('dddd, D MMM YYYY')
  [require('uuid').v4().length, require('uuid')().length]
  [tv4.validate(1, { type: 'string' }), tv4.error.message, tv4.validateMultiple({}, { required: ['a'] }).valid]
  xml2Json('<?xml version="1.0"?><a b="1"><c> x </c><c>&amp;</c><d/></a>')
  xml2Json('not xml')
  new (require('xml2js').Builder)().buildObject({ a: { b: 1 } })
  [cheerio.load('<p id=a>x<b>y</b>')('#a b').text(), cheerio('<i title=t>').attr('title')]
  require('csv-parse/lib/sync')('a,b\\n1,"2,3"', { columns: true })
  [require('url').parse('http://a:1/b?c=d', true).query, require('url').resolve('http://a/b/c', '../d')]
  [require('querystring').stringify({ a: [1, 2], b: 'x y' }), require('path').join('a', '..', 'b')]
  [require('util').format('%s %d', 'a', 1), require('util').inspect({ a: [1] }), require('punycode').toASCII('mañana')]
  [typeof require('events'), typeof require('stream').Readable, typeof require('timers').setTimeout]
  new (require('string_decoder').StringDecoder)().write(Buffer.from('é'))
  new Backbone.Model({ a: 1 }).toJSON()
  new (require('postman-collection').Url)('https://a.test/b?c=1').getPathWithQuery()
  ['a b'.has('a'), 'hello there'.titleize(), 'abc'.first(2), 'abc'.last(), ' '.isBlank(), '5'.toNumber(), 'a'.padLeft(3)]
  [[1, 1, 2].unique(), [1, 2].sum(), [1, 2].last(), [3, 1].sortBy(), [].isEmpty(), [1, null].compact(), [1, 2].max()]
  [[{ a: 1 }].map('a'), [{ a: 1 }, { a: 2 }].filter({ a: 2 }), ['ab'].some(/a/), [1].every(1)]
  [(5).pad(3), (1234.5).format(2), (3).days(), (1.26).round(1)]
  [Object.isString('a'), Object.size({ a: 1 }), Object.isEmpty({}), Object.has({ a: 1 }, 'a'), Object.equal([1], [1])]
  [Date.create('2020-01-31').addDays(1).format('{yyyy}-{MM}-{dd}'), new Date(0).isPast(), new Date(0).iso()]
  [[[1], [2]].flat(), 'a'.at(-1), 'é'.normalize('NFD').length, 'ab'.startsWith('a'), Object.keys({ a: 1 })]
  [new Date(0).toLocaleDateString('en-GB', { timeZone: 'UTC' }), (1234.5).toLocaleString('de'), 'a'.localeCompare('B')]
  ['b', 'a-1', 'A', 'a_1', 'a', 'é', 'a1', 'B2', 'b10', '', 'a.1', '_'].sort((x, y) => x.localeCompare(y))
  [new Date('2020-01-02 03:04:05'), new Date('01/02/2020'), new Date('Jan 2, 2020'), new Date('2020/1/2 3:04 PM')]
  [new Date('2020-01-02T03:04:05.123456+0100'), new Date('Thu, 02 Jan 2020 03:04:05 GMT'), new Date('2020-1-2')]
  [new Date('2 January 2020'), new Date('02-Jan-2020'), new Date('01-02-2020'), new Date('2020-01-02 03:04:05 UTC')]
  [/(?<a>b)/.exec('b').groups, /(a)/.test('a') && RegExp.$1, escape('é'), 10n ** 20n + '']
  [eval('1 + 1'), new Function('return typeof Math')(), typeof Error.captureStackTrace]
`);
