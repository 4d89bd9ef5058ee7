import all from '../../jest.config.js';

const e2e = all.projects.find(({ displayName }) => displayName === 'e2e');
export default {
  ...e2e,
  rootDir: '../..',
  testRegex: 'engines/(engines|arm64)\\.ts$',
  testTimeout: 900_000,
  maxWorkers: 1,
  reporters: ['default', '<rootDir>/__tests__/engines/table.js', '<rootDir>/.ci/count.js'],
};
