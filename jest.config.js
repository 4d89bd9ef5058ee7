const shared = {
  roots: ['<rootDir>/__tests__'],
  modulePathIgnorePatterns: ['<rootDir>/__tests__/fixtures/'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2023', parser: { syntax: 'typescript' } } }] },
};

export default {
  testTimeout: 300_000,
  // Tests of containers and servers often wait, so two cores keep three workers going.
  maxWorkers: 3,
  testSequencer: '<rootDir>/.ci/order.js',
  reporters: ['default', '<rootDir>/.ci/count.js'],
  projects: [
    { ...shared, displayName: 'unit', testRegex: '(?<!\\.e2e)\\.test\\.ts$' },
    {
      ...shared,
      displayName: 'e2e',
      testRegex: '\\.e2e\\.test\\.ts$',
      globalSetup: '<rootDir>/__tests__/support/prepare-engine.js',
    },
  ],
};
