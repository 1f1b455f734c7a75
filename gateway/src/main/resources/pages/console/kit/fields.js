// A field is {name, label, control, read, write}. Its name is the API's, with dots for nesting. Empty reads as undefined.
import { Problem } from './api.js';
import { h } from './dom.js';
import { SECONDS_IN, seconds, zone } from './format.js';

export function text(name, label, { tag = 'input', parse = String, print = String, input, ...options } = {}) {
  const control = h(tag, { autocomplete: 'off', spellcheck: false, ...input });
  return {
    name, label, control, ...options,
    read() {
      if (control.validity.badInput) throw new Problem({ field: name, detail: `${name} is incomplete.` });
      return control.value.trim() === '' ? undefined : parse(control.value.trim());
    },
    write(value) { control.value = value === undefined ? '' : print(value); },
  };
}

export const id = () => text('id', 'Id', { half: true, hint: 'For URLs. It never changes.' });

/** What is not plainly a number goes to the API as it was typed, to be refused there. */
export const number = (name, label, options) => text(name, label, {
  half: true,
  input: { inputMode: 'decimal' },
  parse: typed => /^-?\d+(\.\d+)?$/.test(typed) ? Number(typed) : typed,
  ...options,
});

export const duration = (name, label, unit, options) => number(name, `${label} (${unit}s)`, {
  parse(typed) {
    if (!(Number(typed) > 0)) throw new Problem({ field: name, detail: `${name} must be a number above 0.` });
    return `PT${Math.round(typed * SECONDS_IN[unit])}S`;
  },
  print: iso => Number((seconds(iso) / SECONDS_IN[unit]).toPrecision(6)),
  ...options,
});

export const instant = (name, label, whenEmpty) => text(name, label, {
  half: true,
  hint: `In ${zone}. ${whenEmpty} if empty.`,
  input: { type: 'datetime-local', max: '9999-12-31T23:59' },
  parse: local => new Date(local).toISOString(),
  print(iso) {
    const date = new Date(iso);
    return new Date(date - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
  },
});

export function flag(name, label) {
  const box = h('input', { type: 'checkbox' });
  return {
    name,
    control: h('label.choice', box, label),
    read: () => box.checked,
    write(value) { box.checked = Boolean(value); },
  };
}

/** `options` maps each value to its label. */
export function choices(name, label, options) {
  const flags = Object.entries(options).map(option => flag(...option));
  return {
    name, label,
    control: h('div.choices', { role: 'group', ariaLabel: label }, flags.map(each => each.control)),
    read: () => flags.filter(each => each.read()).map(each => each.name),
    write(values = []) { flags.forEach(each => each.write(values.includes(each.name))); },
  };
}
