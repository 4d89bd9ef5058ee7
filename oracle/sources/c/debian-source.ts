import { readFileSync } from 'node:fs';
import { C_ORACLE } from '../../../images/recipes/oracles.ts';
import { aptInstall, type Recipe, shellWord } from '../../../images/recipes/recipe.ts';
import { packagePath } from '../../../specs/package.ts';
import type { Library } from '../../../specs/suite/task.ts';
import { ENABLE_SOURCES, libraryRecipe } from '../library.ts';

export const SOURCE_FOLDER = '/opt/coverage/source';
export const OBJECTS_FOLDER = '/opt/coverage/objects';

/** After a package's own build, this holds a line for each file of the library: `cd FOLDER && compile FLAGS FILE`. */
export const UNITS_FILE = '/opt/coverage/units';

const COMPILERS = ['cc', 'gcc', 'c++', 'g++', '$(gcc -dumpmachine)-gcc', '$(gcc -dumpmachine)-g++'];

type Settings = NonNullable<Library['coverage']>;

function compileListed({ files = ['*.c'], flags = [] }: Settings): string {
  return `count=0
for file in ${files.join(' ')}; do
  count=$((count + 1))
  gcc --coverage -w ${flags.map(shellWord).join(' ')} -c "$file" -o ${OBJECTS_FOLDER}/library-$count.o
done`;
}

/** Runs the package's own build with a compiler that takes notes, and then compiles the library's files for gcov. */
function ownBuild(from: Recipe, { link = [], coverage = {} }: Library, build: string): Recipe {
  const { files = [], flags = [], tools = [] } = coverage;
  const names = ['record-cc.sh', 'choose-units.sh'];
  const script = `${tools.length > 0 ? aptInstall(tools) : ''}
here=$PWD
mkdir bin
for name in ${COMPILERS.join(' ')}; do install record-cc.sh "bin/$name"; done
export RECORDED_UNITS=$here/recorded OBJECTS=${OBJECTS_FOLDER} LIBRARIES=${shellWord(link.join(' '))} SOURCE_DATE_EPOCH=0
export EXTRA_FLAGS=${shellWord(flags.map(shellWord).join(' '))}
touch "$RECORDED_UNITS"
cd ${SOURCE_FOLDER}
PATH=$here/bin:$PATH sh -ec ${shellWord(build)}
sh "$here/choose-units.sh" ${files.join(' ')} >${UNITS_FILE}
find . -type f \\( -name '*.[oa]' -o -name '*.so*' \\) ! -name '*.[ch]*' -delete
chmod -R a+rX .`;
  const scripts = names.map((name) => [name, readFileSync(packagePath('oracle/sources/c', name))] as const);
  return { name: `built-${from.name}`, from, files: new Map(scripts), script };
}

/** The oracle's image, with the Debian source of the very version that it has installed compiled for gcov. */
export function aptSourceRecipe(library: Library): Recipe {
  const from = libraryRecipe(C_ORACLE, library);
  const { aptSource, prepare = 'true', build } = library.coverage ?? {};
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
sh -ec ${shellWord(prepare)}`;
  const name = `coverage-${from.name}`;
  // The source is an image of its own, so that a change to the build does not fetch it again.
  if (build !== undefined) return ownBuild({ name, from, script }, library, build);
  return { name, from, script: `${script}\n${compileListed(library.coverage ?? {})}` };
}
