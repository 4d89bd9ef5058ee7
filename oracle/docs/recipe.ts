import { pipInstall, PYTHON_ORACLE, PYTHON_PATH } from '../../images/recipes/oracles.ts';
import { aptInstall, imageName, type Recipe, shellWord } from '../../images/recipes/recipe.ts';
import type { Library } from '../../specs/suite/task.ts';
import { ENABLE_SOURCES, libraryRecipe } from '../sources/library.ts';
import { distributionOf } from '../survey/forger.ts';

export const TOOLS_FOLDER = '/opt/docs/tools';

/** Where the files that each key of `docs` chooses from are unpacked. */
export const FETCHED = { sdist: '/opt/docs/sdist', apt: '/opt/docs/apt', aptSource: '/opt/docs/source' };

const PLAIN_TEXT = /(\.(md|markdown|rst|txt|h)|readme)$/i;

/** These turn manual pages and HTML into text. Their versions are part of what an agent is shown. */
const CONVERTERS: Recipe = {
  name: 'docs-tools',
  from: PYTHON_ORACLE,
  script: [
    aptInstall(['mandoc', 'dpkg-dev']),
    pipInstall(['--target', TOOLS_FOLDER, 'markdownify==1.2.0', 'beautifulsoup4==4.13.5']),
  ].join('\n'),
};

function fetchSdist(requirement: string): string {
  const name = distributionOf(requirement);
  return `version=$(${PYTHON_PATH} -c 'import importlib.metadata as m, sys; print(m.version(sys.argv[1]))' ${name})
${PYTHON_PATH} -m pip download -q --no-cache-dir --no-deps --no-binary ${name} -d sdist "${name}==$version"
${PYTHON_PATH} -c 'import shutil, sys; shutil.unpack_archive(sys.argv[1], "unpacked")' sdist/*
mv unpacked/* ${FETCHED.sdist}`;
}

/** Packages are unpacked and not installed, since an installation leaves manual pages out. */
function fetchDebian({ apt = [], docs = {} }: Library): string[] {
  const unpack = `apt-get download ${[...apt, ...(docs.packages ?? [])].map(shellWord).join(' ')}
for file in ./*.deb; do dpkg-deb -x "$file" ${FETCHED.apt}; done`;
  const source = `dpkg-deb -W --showformat '\${source:Package}=\${source:Version}' ./${apt[0]?.replace(/=.*/, '')}_*.deb >source
apt-get source --download-only --only-source "$(cat source)"
dpkg-source --no-check --no-copy -x ./*.dsc ${FETCHED.aptSource}`;
  return docs.aptSource ? [ENABLE_SOURCES, 'apt-get update -qq', unpack, source] : ['apt-get update -qq', unpack];
}

/** The image that holds a library's documentation. It does not depend on the globs, so a change to them builds nothing. */
export function docsRecipe(library: Library): Recipe {
  const { docs = {}, pip: [own] = [] } = library;
  const isPlain =
    !(docs.sdist ?? docs.apt ?? docs.aptSource) && (docs.src ?? []).every((glob) => PLAIN_TEXT.test(glob));
  const base = isPlain ? PYTHON_ORACLE : CONVERTERS;
  const from = docs.readme || docs.docstrings || docs.sdist ? libraryRecipe(base, library) : base;
  const steps = [
    ...(docs.sdist && own ? [fetchSdist(own)] : []),
    ...(docs.apt || docs.aptSource ? [...fetchDebian(library), 'rm -rf /var/lib/apt/lists/*'] : []),
  ];
  if (steps.length === 0) return from;
  return { name: `docs-${imageName(library.name)}`, from, script: [...steps, 'chmod -R a+rX /opt/docs'].join('\n') };
}
