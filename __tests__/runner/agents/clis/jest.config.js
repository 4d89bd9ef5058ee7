import all from '../../../../jest.config.js';

// `npm run test:clis`: the tests that take too long for CI.
const e2e = all.projects.find(({ displayName }) => displayName === 'e2e');
export default {
  ...e2e,
  rootDir: '../../../..',
  testRegex: 'clis/matrix\\.ts$',
  testTimeout: 900_000,
  maxConcurrency: 2,
};
