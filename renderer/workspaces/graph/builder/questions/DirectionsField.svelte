<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import type { DataPath } from '../../../../../shared/board/fault';
  import { forwardOf, SIDE_KEYS } from '../../../../../shared/board/names';
  import type { Direction, DirectionWord } from '../../../../../shared/board/schema';
  import { capitalise } from '../../../../../shared/core/text';
  import { Compass, type DirectedRule } from './compass';
  import type { Form } from './form';

  /** Each with its row and column in the compass, and its angle clockwise from up. */
  const ARROWS: [direction: Direction, area: string, degrees: number][] = [
    ['up-left', '1 / 1', -45],
    ['up', '1 / 2', 0],
    ['up-right', '1 / 3', 45],
    ['left', '2 / 1', -90],
    ['right', '2 / 3', 90],
    ['down-left', '3 / 1', -135],
    ['down', '3 / 2', 180],
    ['down-right', '3 / 3', 135],
  ];

  const { form, path, rule }: { form: Form; path: DataPath; rule: DirectedRule } = $props();

  const compass = $derived(new Compass(form.data, rule));
  const arrows = $derived(ARROWS.filter(([direction]) => compass.hasArrow(direction)));
  const facings = $derived(
    compass.sides.map((side) => `${SIDE_KEYS[side]} faces ${forwardOf(form.data, side)}`),
  );

  function set(words: DirectionWord[] | undefined): void {
    if (String(words) !== String(rule.directions)) form.set([...path, 'directions'], words);
  }
</script>

<fieldset>
  <legend>{rule.kind === 'row' ? 'Which ways may it lie?' : 'Which ways?'}</legend>
  <div class="row ways">
    {#if arrows.length > 0}
      <div class="compass fixed">
        {#each arrows as [direction, area, degrees] (direction)}
          {const going = $derived(compass.sidesGoing(direction))}
          {const only = $derived(going.length === 1 ? SIDE_KEYS[going[0]] : undefined)}
          <button
            class={['button', only]}
            style:grid-area={area}
            aria-label={capitalise(direction)}
            title={capitalise(only ? `${direction}, for ${only}` : direction)}
            aria-pressed={going.length > 0}
            onclick={() => set(compass.afterArrow(direction))}
          >
            <ArrowUp size={16} style="rotate: {degrees}deg" />
          </button>
        {/each}
      </div>
    {/if}
    <div class="row wrap grow shortcuts">
      {#each compass.shortcuts() as { word, label, isOn } (word)}
        <button class="button" aria-pressed={isOn} onclick={() => set(compass.afterShortcut(word))}>
          {label}
        </button>
      {/each}
    </div>
  </div>
  {#if compass.isRelative}<p class="muted">{facings.join(', and ')}.</p>{/if}
</fieldset>

<style>
  .ways {
    align-items: start;
    gap: 12px;
    margin: 4px 0;
  }

  .compass {
    display: grid;
    grid-template: repeat(3, 28px) / repeat(3, 28px);
    gap: 2px;
  }

  .button {
    border-color: var(--drawLine);
  }

  .compass > button {
    padding: 0;
  }

  .shortcuts {
    gap: 4px;
  }

  .shortcuts > button {
    height: 24px;
    padding: 0 8px;
    border-radius: 12px;
    font-weight: 400;
  }

  .button[aria-pressed='true'] {
    border-color: transparent;
    color: var(--onStrong);
    background: var(--accent);
  }

  .button:focus-visible {
    outline-offset: 1px;
  }

  .button.A {
    background: var(--firstStrong);
  }

  .button.B {
    background: var(--secondStrong);
  }
</style>
