import { aptInstall, EMPTY, type Recipe } from '../../../images/recipes/recipe.ts';
import { EVERYDAY_TOOLS, REMOVE_PERL, sharedLibraries } from '../images.ts';

const RUSTC_VERSION = ['rustc', '--version'];

/** rustc links through the gcc driver. Without these files, gcc can link but not compile or assemble. */
const REMOVE_C_COMPILER =
  'rm -f /usr/libexec/gcc/*/*/cc1* /usr/libexec/gcc/*/*/lto1 /usr/bin/as /usr/bin/*-linux-gnu-as /usr/bin/*lto-dump*';

export const RUST_BUILD: Recipe = {
  name: 'build-rust',
  from: EVERYDAY_TOOLS,
  script: [aptInstall(['rustc', 'cargo']), REMOVE_C_COMPILER, REMOVE_PERL].join('\n'),
  toolchain: RUSTC_VERSION,
};

/** The workspace has the same files as the build image, so that what compiles for the agent compiles for the judge. */
export const RUST_WORKSPACE: Recipe = { name: 'workspace-rust', from: RUST_BUILD, toolchain: RUSTC_VERSION };

export const RUST_JUDGE: Recipe = { name: 'judge-rust', from: EMPTY, copy: [sharedLibraries('runtime-rust')] };
