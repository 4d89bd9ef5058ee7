import { countDown } from './ranges.mjs';

export function androidPlatforms(apiLevel, abi) {
  return countDown(apiLevel, 16).map((level) => `android_${level}_${abi.replace(/[-. ]/g, '_')}`);
}

export function iosPlatforms([major, minor], multiarch) {
  const suffix = multiarch.replaceAll('-', '_');
  return countDown(major, 12).flatMap((eachMajor) =>
    countDown(eachMajor === major ? minor : 9, 0).map((eachMinor) => `ios_${eachMajor}_${eachMinor}_${suffix}`),
  );
}

function macFormats(major, minor, architecture) {
  const isAtLeast = (minorOfTen) => major > 10 || minor >= minorOfTen;
  switch (architecture) {
    case 'x86_64':
      return isAtLeast(4) ? ['x86_64', 'intel', 'fat64', 'fat32', 'universal2', 'universal'] : [];
    case 'i386':
      return isAtLeast(4) ? ['i386', 'intel', 'fat32', 'fat', 'universal'] : [];
    case 'ppc64':
      return isAtLeast(4) && !isAtLeast(6) ? ['ppc64', 'fat64', 'universal'] : [];
    case 'ppc':
      return isAtLeast(7) ? [] : ['ppc', 'fat32', 'fat', 'universal'];
    case 'arm64':
      return ['arm64', 'universal2'];
    default:
      return [architecture];
  }
}

export function macPlatforms([major, minor], architecture) {
  const platformsFor = (eachMajor, eachMinor, formats = macFormats(eachMajor, eachMinor, architecture)) =>
    formats.map((format) => `macosx_${eachMajor}_${eachMinor}_${format}`);
  if (major < 10) return [];
  if (major === 10) return countDown(minor, 0).flatMap((eachMinor) => platformsFor(10, eachMinor));
  const legacyFormats = architecture === 'x86_64' ? undefined : ['universal2'];
  return [
    ...countDown(major, 11).flatMap((eachMajor) => platformsFor(eachMajor, 0)),
    ...countDown(16, 4).flatMap((eachMinor) => platformsFor(10, eachMinor, legacyFormats)),
  ];
}
