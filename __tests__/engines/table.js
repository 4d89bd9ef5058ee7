/** A jest reporter that prints how many tests of each group passed on each engine. */
export default class Table {
  onRunComplete(_contexts, { testResults }) {
    const tests = testResults.flatMap((file) => file.testResults).filter(({ status }) => status !== 'pending');
    const [engines, groups] = [0, 1].map((depth) => [...new Set(tests.map((test) => test.ancestorTitles[depth]))]);
    const cell = (engine, group) => {
      const own = tests.filter(({ ancestorTitles: [first, second] }) => first === engine && second === group);
      return own.length === 0 ? '' : `${own.filter(({ status }) => status === 'passed').length} of ${own.length}`;
    };
    const row = (engine) => [engine, Object.fromEntries(groups.map((group) => [group, cell(engine, group)]))];
    console.table(Object.fromEntries(engines.map(row)));
  }
}
