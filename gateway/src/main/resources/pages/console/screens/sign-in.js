import { Problem, keepKey, send } from '../kit/api.js';
import { h } from '../kit/dom.js';
import { text } from '../kit/fields.js';
import { form } from '../kit/form.js';

async function submit({ key = '' }) {
  const wrong = new Problem({ field: 'key', detail: 'This is not the API key.' });
  if (!/^[ -~]+$/.test(key)) throw wrong;
  try {
    await send('GET', '/campaigns?limit=1', { headers: { Authorization: `Bearer ${key}` } });
  } catch (failure) {
    if ([401, 403].includes(failure.status)) throw wrong;
    // Any other answer means that the gateway took the key, and an outage is when the console is needed most.
    if (!failure.status || failure.status === 429) throw failure;
  }
  keepKey(key);
}

export const signIn = () => [h('div.card.sign-in',
  h('h1.brand', h('img', { src: 'icon.svg', alt: '' }), 'Onrush'),
  form({
    fields: [text('key', 'API key', {
      input: { type: 'password', autofocus: true },
      hint: ['It is ONRUSH_API_KEY, which ', h('code', './onrush env'), ' prints. Only this tab keeps it.'],
    })],
    action: 'Sign in',
    submit,
  }))];
