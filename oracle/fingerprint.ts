import type { Recipe } from '../images/recipes/recipe.ts';
import { supervised } from '../images/recipes/supervisor.ts';
import type { Sandboxes } from '../images/sandboxes.ts';
import { digestOf, sha256 } from '../specs/digest.ts';

/** Every Debian package with its version, and pip's record of the hash of every file that it installed. */
const LIST_CONTENTS = `set -e
dpkg-query -W -f '\${Package} \${Architecture} \${Version}\\n'
for record in /opt/venv/lib/*/site-packages/*.dist-info/RECORD; do [ ! -e "$record" ] || sha256sum "$record"; done`;

/**
 * A digest of an oracle's image that is the same on every machine that builds it from the same packages. The image's id
 * is not, since it covers the time of the build. The recipe alone would not do either: it gets newer packages over time.
 */
export async function imageFingerprint(sandboxes: Sandboxes, recipe: Recipe): Promise<string> {
  const { id } = await sandboxes.image(recipe);
  const fingerprint = await sandboxes.cache.obtain('fingerprints', [id, LIST_CONTENTS], async () => {
    const contents = await sandboxes.use(recipe, { role: 'probe', memoryMb: 512 }, (sandbox) =>
      sandbox.expect({ argv: ['sh', '-c', LIST_CONTENTS] }),
    );
    return Buffer.from(digestOf([supervised(recipe), sha256(contents)]));
  });
  return fingerprint.toString();
}
