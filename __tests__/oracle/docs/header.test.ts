import { withoutBodies } from '../../../oracle/docs/header.ts';

test.each([
  '/* Adds { two */\nint add(int a, int b); // numbers }\n#define LIMIT (1 << 4)\n',
  'extern "C" {\ntypedef struct __attribute__((packed)) { void (*f)(int); } pair;\nenum { A = (1), B };\n}\n',
  'API(x)\nnamespace n {\nclass API node : public base {\n public:\n  int size() const;\n};\n}\n',
])('declarations and comments stay: %j', (header) => {
  expect(withoutBodies(header)).toBe(header);
});

test.each([
  'static inline struct s *make(int a) { if (a) { secret("}"); } return secret(\'}\'); }\nint after;',
  '#define POP(L, n) \\\n  secret(L, n)\nint after;',
  'static const int table[] = { secret, 2 };\nint after;',
  'class a { a() : x{1}, y{2} { secret(); } int size() const noexcept { return secret; } };\nint after;',
])('bodies go: %j', (header) => {
  expect(withoutBodies(header)).not.toContain('secret');
  expect(withoutBodies(header)).toMatch(/omitted[^]*\nint after;$/);
});
