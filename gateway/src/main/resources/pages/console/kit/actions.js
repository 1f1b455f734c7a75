// The actions that every kind of definition has. A key without the role does not see them.
import { Problem, amend, find, get, may, read, send } from './api.js';
import { button, h, toast, update } from './dom.js';
import { ask } from './form.js';
import { at, same } from './values.js';

/** A button that asks first. `done` is what to say afterwards. */
export const confirmButton = (screen, label, { title, fields, run, done, kind = 'danger', action = label, ...options }) =>
  button(label, () => ask(title, {
    ...options, action, kind,
    fields: fields?.(),
    submit: values => screen.change(run(values)).then(() => done && toast(done)),
  }), kind);

/** Never replaces. If the id's owner is what an earlier try described, then that try worked, and its answer was lost. */
async function create(path, body, tries) {
  tries.push(body);
  try {
    await send('PUT', path, { body, headers: { 'If-None-Match': '*' } });
    toast('Created.');
  } catch (failure) {
    if (failure.status !== 412) throw failure;
    const stored = await get(path);
    const isStored = tried => Object.keys(tried).every(name => tried[name] === undefined || same(tried[name], stored[name]));
    if (!tries.some(isStored)) throw new Problem({ field: 'id', detail: 'This id is in use. Choose another.' });
    toast(isStored(body) ? 'It exists already, as you describe it.' : 'An earlier try created it, without your later changes.');
  }
  location.hash = path;
}

export const createButton = (title, collection, { fields, needs = 'admin', ...options }) => may(needs) && button(title, () => {
  const tries = [];
  ask(title, {
    ...options,
    fields: fields(),
    action: 'Create',
    submit({ id = '', ...body }) {
      if (!/^[A-Za-z0-9][\w.-]{0,63}$/.test(id)) {
        throw new Problem({ field: 'id', detail: 'An id takes 1 to 64 letters, digits, dots, hyphens and underscores, and starts with a letter or digit.' });
      }
      return create(`/${collection}/${id}`, body, tries);
    },
  });
}, 'primary');

/** Saves only what the operator changes, so a colleague's edit of another field stays. One of the same field is a question. */
async function edit(screen, path, { title, about, fields }) {
  const opened = await get(path);
  const seen = new Map(fields.filter(field => field.name).map(field => [field, at(opened, field.name)]));

  async function submit(values, patch) {
    if (Object.keys(patch).length === 0) return toast('There was nothing to save.');
    const { value: now, etag } = await read(path);
    for (const [field, before] of seen) {
      const theirs = at(now, field.name);
      if (at(patch, field.name) === undefined || same(theirs, before) || same(theirs, at(values, field.name))) continue;
      seen.set(field, theirs);
      const change = theirs == null ? 'emptied this' : field.print ? `changed this to ${field.print(theirs, now)}` : 'changed this';
      throw new Problem({ field: field.name, detail: `Somebody has ${change} meanwhile. Save again to replace it.` });
    }
    await screen.change(amend(path, patch, etag));
    return toast('Saved.');
  }

  ask(title, { about, fields, values: opened, action: 'Save', submit });
}

export const editButton = (screen, label, path, { title = label, about, fields, needs = 'admin' }) =>
  may(needs) && button(label, () => edit(screen, path, { title, about, fields: fields() }));

/**
 * Sets or clears a flag, as its label says. `on` and `off` are each [label, what to say afterwards, a warning to give first].
 * `show(definition)` tells it the present state.
 */
export function switchButton(screen, path, flag, on, off) {
  let isOn;
  const element = button(on[0], () => {
    const [[action, done, about], patch] = [isOn ? off : on, { [flag]: !isOn }];
    // If only the answer was lost, advice to try again would have the operator press the opposite.
    const submit = () => screen.change(amend(path, patch)).catch(failure => {
      if (!failure.unsure || isOn !== patch[flag]) throw failure;
    }).then(() => toast(done));
    return about ? ask(`${action}?`, { about, action, kind: 'danger', submit }) : submit();
  });
  function show(definition) {
    isOn = Boolean(definition[flag]);
    update(element, (isOn ? off : on)[0]);
  }
  return Object.assign(element, { show, hidden: !may('admin') });
}

export const pauseButton = (screen, path) => switchButton(screen, path, 'paused', ['Pause', 'Paused.'], ['Resume', 'Resumed.']);

export const archiveButton = (screen, path, noun) => switchButton(screen, path, 'archived',
  ['Archive', 'Archived.', `The ${noun} closes at once and leaves its list. Nothing is deleted, and you can restore it.`],
  ['Restore', 'Restored.']);

/** Deletes what the operator has seen, and not what a colleague has made of it since. Then opens the list. */
export const deleteButton = (path, noun, about, needs = 'admin') => may(needs) && button('Delete', async () => {
  const { etag } = await read(path);
  ask(`Delete this ${noun}?`, {
    about,
    action: `Delete the ${noun}`,
    kind: 'danger',
    async submit() {
      // After a lost answer there is nothing left for the condition to match.
      await send('DELETE', path, { etag }).catch(async failure => {
        if (failure.status !== 412 || await find(path)) throw failure;
      });
      location.hash = path.slice(0, path.lastIndexOf('/'));
      toast('Deleted.');
    },
  });
}, 'danger');

export const historyLink = (service, path) =>
  h('a.button', { href: `#/changes/${service}?${new URLSearchParams({ subject: path.slice(1) })}` }, 'History');
