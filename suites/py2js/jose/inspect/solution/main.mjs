import { formatJson } from './json.mjs';
import { parseObject, parseToken, reportErrors } from './token.mjs';

const compactJson = (value) => formatJson(value, ',', ':');

reportErrors(() => {
  const { header, payload } = parseToken(process.argv[2], 'JWSError');
  console.log(`header: ${compactJson(header)}`);
  console.log(`payload bytes: ${payload.length}`);
  for (const [name, value] of parseObject(payload, 'claims', 'JWTError')) {
    console.log(`${name} = ${compactJson(value)}`);
  }
});
