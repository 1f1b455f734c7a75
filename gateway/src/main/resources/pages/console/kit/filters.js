import { h } from './dom.js';
import { blamed, inWords } from './errors.js';
import { row } from './form.js';

const TYPING_MILLIS = 250;

/** Fields that narrow a list. They start as in the screen's address, and `onChange` runs when the typing pauses. */
export function filterBar(screen, fields, onChange) {
  const rows = new Map(fields.map(field => [field, row(field)]));
  fields.forEach(field => field.write(screen.query.get(field.name) ?? undefined));
  let typing;

  function oninput() {
    clearTimeout(typing);
    typing = setTimeout(onChange, TYPING_MILLIS);
  }

  /** Shows a refusal beside its field, and tells whether one took it. Without a refusal it clears them all. */
  function complain(refusal) {
    const culprit = refusal && blamed(fields, refusal);
    rows.forEach((each, field) => each.complain(field === culprit && inWords(refusal, fields)));
    return Boolean(culprit);
  }

  return Object.assign(h('div.filters', { oninput, hidden: fields.length === 0 }, [...rows.values()]), {
    chosen: () => Object.fromEntries(fields.map(field => [field.name, field.read()]).filter(([, value]) => value)),

    /** Gives what `read` finds. A filter that the API refuses is the operator's to mend and no outage, and gives `nothing`. */
    async search(read, nothing) {
      try {
        const found = await read();
        complain();
        return found;
      } catch (refusal) {
        if (!complain(refusal)) throw refusal;
        return nothing;
      }
    },
  });
}
