import { DEFAULT_RULE_CHARACTERS } from './options.mjs';
import { ESCAPE } from './text/measure.mjs';

export const RESET_COLOR = `${ESCAPE}[0m`;

const THEMES = {
  DEFAULT: {},
  OCEAN: { default_color: '96', vertical_color: '34', horizontal_color: '34', junction_color: '36' },
  HIGH_CONTRAST: { default_color: '97', vertical_color: '91', horizontal_color: '94', junction_color: '93' },
};

function colorSequence(color = '') {
  if (color.trim() === '') return '';
  return color.startsWith(ESCAPE) ? color : `${ESCAPE}[${color}m`;
}

/** Returns the coloured rule characters of a theme, which is a name or an object of settings. */
export function themedRuleCharacters(theme) {
  const settings = { ...DEFAULT_RULE_CHARACTERS, ...(typeof theme === 'string' ? THEMES[theme] : theme) };
  const restore = RESET_COLOR + colorSequence(settings.default_color);
  return {
    vertical_char: colorSequence(settings.vertical_color) + settings.vertical_char + restore,
    horizontal_char: colorSequence(settings.horizontal_color) + settings.horizontal_char + restore,
    junction_char: colorSequence(settings.junction_color) + settings.junction_char + restore,
  };
}
