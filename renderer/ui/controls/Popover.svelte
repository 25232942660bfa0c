<!-- A button, and a card that it opens beside itself. Escape or a click elsewhere closes the card. -->
<script lang="ts">
  import { flushSync, type Snippet } from 'svelte';

  interface Props {
    /** The name of the button and of the card. */
    label: string;
    /** What the button shows. */
    face: Snippet;
    /** Whether the button has a border. */
    framed?: boolean;
    /** It is given a way to close the card. */
    children: Snippet<[close: () => void]>;
  }

  /** In pixels: from the card to its button, and to the window's edge. */
  const GAP = 4;
  const STEPS: Partial<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

  const { label, face, framed = false, children }: Props = $props();

  const id = $props.id();
  let button: HTMLElement;
  let card: HTMLElement;
  let open = $state(false);

  const close = (): void => card.hidePopover();
  const controls = (): HTMLElement[] => [
    ...card.querySelectorAll<HTMLElement>('button:enabled, input:enabled'),
  ];

  /** The card grows from its button toward the middle of the window. */
  function place(): void {
    const { left, right, top, bottom } = button.getBoundingClientRect();
    const isAbove = top > innerHeight / 2;
    const isLeftward = left > innerWidth / 2;
    Object.assign(card.style, {
      top: isAbove ? 'auto' : `${bottom + GAP}px`,
      bottom: isAbove ? `${innerHeight - top + GAP}px` : 'auto',
      left: isLeftward ? 'auto' : `${left}px`,
      right: isLeftward ? `${innerWidth - right}px` : 'auto',
      maxHeight: `${(isAbove ? top : innerHeight - bottom) - 2 * GAP}px`,
      maxWidth: `${(isLeftward ? right : innerWidth - left) - GAP}px`,
    });
  }

  function onbeforetoggle({ newState }: ToggleEvent): void {
    if (newState !== 'open') return;
    place();
    flushSync(() => (open = true));
  }

  function ontoggle({ newState }: ToggleEvent): void {
    open = newState === 'open';
    if (open && !card.contains(document.activeElement)) controls().at(0)?.focus();
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const all = controls();
    const index = all.findIndex((control) => control === document.activeElement);
    all.at((index + step) % all.length)?.focus();
  }

  /** Tabbing out of the card closes it. */
  function onfocusout({ relatedTarget: next }: FocusEvent): void {
    if (next instanceof Node && next !== button && !card.contains(next)) close();
  }
</script>

<svelte:window onresize={() => open && place()} />

<button
  type="button"
  class={['opener', framed ? 'button' : 'plain']}
  aria-label={label}
  aria-expanded={open}
  title={label}
  popovertarget={id}
  bind:this={button}
>
  {@render face()}
</button>
<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<div
  {id}
  popover="auto"
  role="group"
  aria-label={label}
  tabindex="-1"
  bind:this={card}
  {onbeforetoggle}
  {ontoggle}
  {onkeydown}
  {onfocusout}
>
  {#if open}{@render children(close)}{/if}
</div>

<style>
  .opener {
    gap: 4px;
    padding: 0 6px;
  }

  .plain {
    display: flex;
    flex: none;
    align-items: center;
    height: 28px;
    border-radius: 6px;
    font-weight: 500;
    white-space: nowrap;
    color: var(--muted);
  }

  .plain:hover,
  .plain[aria-expanded='true'] {
    color: var(--ink);
    background: var(--drawSoft);
  }

  div {
    margin: 0;
    padding: 6px;
    border: 1px solid var(--border);
    border-radius: 10px;
    outline: none;
    color: var(--ink);
    background: var(--raised);
    box-shadow: 0 8px 28px #0003;
  }
</style>
