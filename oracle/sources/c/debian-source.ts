import { C_ORACLE } from '../../../images/recipes/oracles.ts';
import { type Recipe, shellWord } from '../../../images/recipes/recipe.ts';
import type { Library } from '../../../specs/suite/task.ts';
import { libraryRecipe } from '../library.ts';

export const SOURCE_FOLDER = '/opt/coverage/source';
export const OBJECTS_FOLDER = '/opt/coverage/objects';

/** apt has two formats for its list of mirrors. */
const ENABLE_SOURCES = `for list in /etc/apt/sources.list /etc/apt/sources.list.d/*; do
  [ ! -f "$list" ] || sed -i -e 's/^Types: deb$/Types: deb deb-src/' -e '/^deb /{p;s/^deb /deb-src /}' "$list"
done`;

/** The oracle's image, with the Debian source of the very version that it has installed compiled for gcov. */
export function aptSourceRecipe(library: Library): Recipe {
  const from = libraryRecipe(C_ORACLE, library);
  const { aptSource, prepare = 'true', files = ['*.c'], flags = [] } = library.coverage ?? {};
  if (aptSource === undefined) return from;
  const script = `${ENABLE_SOURCES}
name=${shellWord(aptSource)}
version=$(dpkg-query -W -f '\${source:Package} \${source:Version}\\n' | awk -v name="$name" '$1 == name { print $2; exit }')
apt-get update -qq
apt-get source --download-only --only-source "$name\${version:+=$version}"
apt-get install -y -q --no-install-recommends dpkg-dev
rm -rf /var/lib/apt/lists/* /var/cache/apt/archives/*.deb /var/cache/apt/*.bin
mkdir -p ${OBJECTS_FOLDER}
dpkg-source --no-check --no-copy -x ./*.dsc ${SOURCE_FOLDER}
cd ${SOURCE_FOLDER}
sh -ec ${shellWord(prepare)}
count=0
for file in ${files.join(' ')}; do
  count=$((count + 1))
  gcc --coverage -w ${flags.map(shellWord).join(' ')} -c "$file" -o ${OBJECTS_FOLDER}/library-$count.o
done`;
  return { name: `coverage-${from.name}`, from, script };
}
