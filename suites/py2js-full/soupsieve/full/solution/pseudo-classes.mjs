import * as forms from './forms.mjs';
import { allOf, htmlOnly, isScope, never, not, nthMatcher } from './matchers.mjs';
import { rangeState } from './ranges.mjs';

const NOT_APPLICABLE = `active autofill buffering current focus focus-visible focus-within fullscreen future host
  hover local-link past paused picture-in-picture playing popover-open seeking stalled target target-within
  user-invalid visited volume-locked`.split(/\s+/);

const firstChild = nthMatcher({});
const lastChild = nthMatcher({ fromEnd: true });
const firstOfType = nthMatcher({ ofType: true });
const lastOfType = nthMatcher({ ofType: true, fromEnd: true });
const isLink = (element) => element.is('a', 'area') && element.has('href');

const STRUCTURAL = {
  root: (element) => element.parent === null,
  scope: isScope,
  empty: (element) => element.children.length === 0 && /^[ \t\r\n\f]*$/.test(element.text),
  'first-child': firstChild,
  'last-child': lastChild,
  'only-child': allOf([firstChild, lastChild]),
  'first-of-type': firstOfType,
  'last-of-type': lastOfType,
  'only-of-type': allOf([firstOfType, lastOfType]),
};

const HTML_ONLY = {
  'any-link': isLink,
  link: isLink,
  defined: (element) => !element.name.includes('-'),
  open: (element) => element.is('details', 'dialog') && element.has('open'),
  muted: (element) => element.is('audio', 'video') && element.has('muted'),
  checked: forms.isChecked,
  default: forms.isDefault,
  disabled: forms.isDisabled,
  enabled: (element) => forms.canBeDisabled(element) && !forms.isDisabled(element),
  required: (element) => forms.canBeRequired(element) && element.has('required'),
  optional: (element) => forms.canBeRequired(element) && !element.has('required'),
  'read-write': forms.isReadWrite,
  'read-only': not(forms.isReadWrite),
  'placeholder-shown': forms.showsPlaceholder,
  indeterminate: forms.isIndeterminate,
  'in-range': (element) => rangeState(element) === 'in',
  'out-of-range': (element) => rangeState(element) === 'out',
};

/** The matchers of the pseudo-classes that take no arguments. */
export const PSEUDO_CLASSES = new Map([
  ...Object.entries(STRUCTURAL),
  ...Object.entries(HTML_ONLY).map(([name, matcher]) => [name, htmlOnly(matcher)]),
  ...NOT_APPLICABLE.map((name) => [name, never]),
]);
