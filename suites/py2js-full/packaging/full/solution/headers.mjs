const HEADERS_BY_VERSION = {
  '1.0': 'metadata-version name version platform summary description keywords home-page author author-email license',
  1.1: 'supported-platform download-url classifier requires provides obsoletes',
  1.2: 'maintainer maintainer-email requires-dist provides-dist obsoletes-dist requires-python requires-external project-url',
  2.1: 'description-content-type provides-extra',
  2.2: 'dynamic',
  2.4: 'license-expression license-file',
};
const PLURAL = ['platform', 'supported-platform', 'classifier', 'project-url', 'license-file'];
const REPEATABLE = [
  ...PLURAL,
  'requires',
  'provides',
  'obsoletes',
  'requires-dist',
  'provides-dist',
  'obsoletes-dist',
  'requires-external',
  'provides-extra',
  'dynamic',
];

/** The known metadata headers, by lower-case name. */
export const HEADERS = new Map(
  Object.entries(HEADERS_BY_VERSION).flatMap(([since, names]) =>
    names.split(' ').map((name) => {
      const key = name.replaceAll('-', '_') + (PLURAL.includes(name) ? 's' : '');
      return [name, { key, since, mayRepeat: REPEATABLE.includes(name) }];
    }),
  ),
);
