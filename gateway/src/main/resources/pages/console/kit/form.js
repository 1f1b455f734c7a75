import { amend, get } from './api.js';
import { button, h, toast, update } from './dom.js';

let lastId = 0;

function row({ label, hint, half, control }) {
  control.id = `field-${++lastId}`;
  const error = h('p.error', { id: `${control.id}-error`, role: 'alert' });
  control.setAttribute('aria-describedby', `${control.id}-hint ${error.id}`);
  const element = h(half ? 'div.field.half' : 'div.field',
    label && h('label', { htmlFor: control.id }, label), control, error, hint && h('small', { id: `${control.id}-hint` }, hint));
  return { element, error };
}

function read(fields) {
  const values = {};
  for (const field of fields) {
    const [outer, inner] = field.name.split('.');
    values[outer] = inner ? { ...values[outer], [inner]: field.read() } : field.read();
  }
  return values;
}

/** A field takes the errors that name it or a part of it, and those whose code it lists. */
const isBlamed = (field, problem) => field.codes?.includes(problem.code) || problem.field?.split('[')[0] === field.name;

/** `submit` gets all the values, and those that the operator has changed. What it throws appears beside its field. */
export function form({ fields = [], values = {}, action, kind = 'primary', cancel, submit }) {
  const rows = fields.map(row);
  const general = h('p.error', { role: 'alert' });
  const submitter = h(`button.${kind}`, action);
  fields.forEach(field => field.write(values[field.name]));
  let saved = read(fields);

  function blame(problem) {
    const index = fields.findIndex(field => isBlamed(field, problem));
    if (index < 0) {
      general.textContent = problem.message;
      general.scrollIntoView({ block: 'center' });
      return;
    }
    const { name, label, control } = fields[index];
    const startsWithName = label && problem.message.startsWith(`${name} `);
    rows[index].error.textContent = startsWithName ? label + problem.message.slice(name.length) : problem.message;
    control.ariaInvalid = 'true';
    control.focus();
  }

  async function onsubmit(event) {
    event.preventDefault();
    if (submitter.ariaDisabled) return;
    submitter.ariaDisabled = 'true';
    [general, ...rows.map(each => each.error)].forEach(error => { error.textContent = ''; });
    fields.forEach(field => { field.control.ariaInvalid = null; });
    try {
      const now = read(fields);
      const changes = Object.entries(now).filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(saved[name]));
      await submit(now, Object.fromEntries(changes));
      saved = now;
    } catch (problem) {
      blame(problem);
    }
    submitter.ariaDisabled = null;
  }

  return h('form', { noValidate: true, onsubmit }, rows.map(each => each.element), general,
    h('footer.row', cancel && h('button', { type: 'button', onclick: cancel }, 'Cancel'), submitter));
}

/** A form in a dialog, which stays open with all that was typed until `submit` succeeds. */
export function ask(title, { about, submit, ...options }) {
  const close = () => dialog.close();
  const dialog = h('dialog', { ariaLabel: title, onclose: () => dialog.remove() },
    h('h2', title), about && h('p', about),
    form({ ...options, cancel: close, submit: (...values) => submit(...values).then(close) }));
  document.body.append(dialog);
  dialog.showModal();
}

/** Saves only what the operator changes, so that a colleague's edit of another field stays. */
export async function edit(screen, title, path, fields, about) {
  ask(title, {
    about,
    fields,
    values: await get(path),
    action: 'Save',
    submit: (_, changes) => screen.change(amend(path, changes)).then(() => toast('Saved.')),
  });
}

/** A button that pauses or resumes, as its label says. `show(paused)` tells it the present state. */
export function pauseButton(screen, path) {
  let paused;
  const element = button('Pause', () => screen.change(amend(path, { paused: !paused })));
  const show = state => {
    paused = state;
    update(element, paused ? 'Resume' : 'Pause');
  };
  return Object.assign(element, { show });
}
