const isControl = (element) =>
  element.is('button', 'select', 'textarea', 'fieldset', 'input') && !element.isInput('hidden');
const isTextInput = (element) => element.isInput('', 'text', 'search', 'url', 'tel', 'email', 'password', 'number');
const isSubmitButton = (element) => element.is('input', 'button') && element.keyword('type') === 'submit';
const formOf = (element) => element.ancestors.find((ancestor) => ancestor.is('form'));

export const canBeDisabled = (element) => isControl(element) || element.is('optgroup', 'option');
export const canBeRequired = (element) => element.is('input', 'textarea', 'select');

export const isChecked = (element) =>
  (element.isInput('checkbox', 'radio') && element.has('checked')) || (element.is('option') && element.has('selected'));

export const isDefault = (element) =>
  isChecked(element) || (isSubmitButton(element) && formOf(element)?.descendants.find(isSubmitButton) === element);

function isInDisabledFieldset(element) {
  const { parent } = element;
  if (!parent) return false;
  const isDisabledByParent =
    parent.is('fieldset') && parent.has('disabled') && parent.children.find((child) => child.is('legend')) !== element;
  return isDisabledByParent || isInDisabledFieldset(parent);
}

export function isDisabled(element) {
  if (!canBeDisabled(element)) return false;
  if (element.has('disabled')) return true;
  if (element.is('option')) return Boolean(element.parent?.is('optgroup') && element.parent.has('disabled'));
  return isControl(element) && isInDisabledFieldset(element);
}

export function isReadWrite(element) {
  if (element.has('contenteditable') && ['', 'true'].includes(element.keyword('contenteditable'))) return true;
  const isField =
    element.is('textarea') ||
    isTextInput(element) ||
    element.isInput('date', 'datetime-local', 'month', 'time', 'week');
  return isField && !element.has('readonly') && !isDisabled(element);
}

export function showsPlaceholder(element) {
  if (!element.attribute('placeholder')) return false;
  if (element.is('textarea')) return ['', '\n'].includes(element.text);
  return isTextInput(element) && !element.attribute('value');
}

export function isIndeterminate(element) {
  if (element.is('progress')) return !element.has('value');
  if (element.isInput('checkbox')) return element.has('indeterminate');
  if (!element.isInput('radio') || element.has('checked')) return false;
  const name = element.attribute('name');
  const isInGroup = (other) =>
    other.isInput('radio') && other.attribute('name') === name && formOf(other) === formOf(element);
  return !name || !element.root.descendants.some((other) => isInGroup(other) && other.has('checked'));
}
