const RUNS = 5;

/**
 * Milliseconds from a press to the frame after the page and the canvas last changed. Changes are
 * watched until nothing is busy and nothing has changed for a while. With `within`, a selector, only
 * changes in that part of the page count.
 */
export async function timed(app, action, within = null) {
  await app.page.evaluate((within) => {
    const marks = (window.marks = { pressed: 0, changed: 0 });
    const changed = () =>
      requestAnimationFrame(() => setTimeout(() => (marks.changed = performance.now())));
    const pressed = () => (marks.pressed = performance.now());
    const observer = new MutationObserver(changed);
    const cy = within ? null : document.querySelector('[role=application]')?._cyreg?.cy;
    const rendered = () => (marks.changed = performance.now());
    observer.observe(document.querySelector(within ?? 'body'), {
      subtree: true,
      childList: true,
      characterData: true,
      attributes: true,
    });
    cy?.on('render', rendered);
    // A choice from a list comes with no press.
    const chosen = ({ target }) => target instanceof HTMLSelectElement && pressed();
    for (const type of ['pointerup', 'keydown']) addEventListener(type, pressed, true);
    addEventListener('input', chosen, true);
    marks.stop = () => {
      observer.disconnect();
      cy?.off('render', rendered);
      removeEventListener('input', chosen, true);
      for (const type of ['pointerup', 'keydown']) removeEventListener(type, pressed, true);
    };
  }, within);
  await action();
  return app.page.evaluate(async () => {
    const { marks } = window;
    const settled = () =>
      marks.changed > marks.pressed &&
      performance.now() - marks.changed > 400 &&
      !document.querySelector('[aria-busy=true]');
    while (!settled()) await new Promise((resolve) => setTimeout(resolve, 100));
    marks.stop();
    return marks.changed - marks.pressed;
  });
}

/** Prints the median and the slowest of several runs, beside the target. */
export async function report(name, target, run) {
  const times = [];
  for (let i = 0; i < RUNS; i++) times.push(await run(i));
  times.sort((a, b) => a - b);
  const [median, slowest] = [times[RUNS >> 1], times.at(-1)].map((ms) =>
    `${Math.round(ms)}`.padStart(5),
  );
  const verdict = times[RUNS >> 1] <= target ? 'met' : 'MISSED';
  console.log(
    `${name.padEnd(52)} median ${median} ms, slowest ${slowest} ms, target ${target} ms: ${verdict}`,
  );
}

/** Milliseconds for a new worker to answer some calls in turn, its start-up and the calls `before` aside. Desktop only. */
export function answered(app, calls, before = []) {
  return app.page.evaluate(
    async ([calls, before]) => {
      const session = crypto.randomUUID();
      await window.plyscope.call('sum', { session, expression: '0' });
      for (const [method, params] of before)
        await window.plyscope.call(method, { ...params, session });
      const began = performance.now();
      for (const [method, params] of calls) {
        const { error } = JSON.parse(await window.plyscope.call(method, { ...params, session }));
        if (error) throw new Error(error.message);
      }
      const took = performance.now() - began;
      // A thread that has refused something is not lent again, so the next run finds no value worked out.
      const refused = JSON.parse(await window.plyscope.call('sum', { session, expression: '(' }));
      if (!refused.error) throw new Error('The thread would be lent again.');
      await window.plyscope.call('close', { session });
      return took;
    },
    [calls, before],
  );
}
