// @ts-expect-error Chai's settings have no types under this path, which is the only way to set them before it loads.
import config from 'chai/lib/chai/config.js';

// Chai's proxies double the cost of an assertion. `chai.ts` catches misspelt words in a cheaper way.
config.useProxy = false;
config.truncateThreshold = 256;
