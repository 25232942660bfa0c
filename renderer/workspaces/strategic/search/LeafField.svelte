<!-- A field that lies over the chosen leaf, for typing its value in place. -->
<script lang="ts">
  import { readTyped } from '../../../../shared/strategic/model/edits';
  import type { TreeLayout } from '../../../../shared/strategic/views/tree/layout';
  import type { PlacedNode } from '../../../../shared/strategic/views/tree/node-parts';
  import type { Camera } from '../../../canvas/camera.svelte';
  import { getStudy } from '../../../study/context';
  import EditField from '../EditField.svelte';

  interface Props {
    layout: TreeLayout;
    leaf: PlacedNode;
    camera: Camera;
    /** The user has done with typing. */
    ondone: () => void;
  }

  /** In pixels: the width of the card that holds an error, and its least distance from the pane's sides. */
  const CARD = { width: 220, margin: 8 };

  const { layout, leaf, camera, ondone }: Props = $props();

  const { trees } = getStudy();
  const { editor, typed } = trees;

  const id = $derived(leaf.id);
  const centre = $derived(camera.toScreen(leaf));
  const at = $derived({ node: id, held: leaf.text.split(', ')[0], revision: trees.revision });
  const field = $derived({ field: 'value' as const, place: 0, ...at });
  const error = $derived(editor.errorOf(field));
  const cardMiddle = $derived.by(() => {
    const least = CARD.width / 2 + CARD.margin;
    return Math.max(least, Math.min(centre.x, camera.visible.width * camera.zoom - least));
  });

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Escape') ondone();
    if (event.key !== 'Enter' && event.key !== 'Tab') return;
    event.preventDefault();
    void editor.commit();
    // The tree's answer is not waited for, or what is typed meanwhile would go to the wrong leaf.
    if (typeof readTyped(editor.textOf(field)) === 'string') return;
    const leaves = layout.nodes.filter(({ moves }) => moves === 0);
    const place = leaves.indexOf(leaf) + (event.shiftKey ? -1 : 1);
    if (place >= 0 && place < leaves.length) typed.typeAt(leaves[place].id);
    else ondone();
  }

  /** The focus also leaves with the whole window, and when the next leaf's field takes this one's place. */
  function onfocusout({ target }: FocusEvent): void {
    const isRemoved = (): boolean => target instanceof Node && !target.isConnected;
    // No state may change while the field is being taken off the page.
    queueMicrotask(() => {
      if (!isRemoved() && document.activeElement !== target) typed.stopTyping();
    });
  }

  function takeFocus(holder: HTMLElement): void {
    if (!typed.typing) return;
    const input = holder.querySelector('input');
    input?.focus({ preventScroll: true });
    input?.select();
  }
</script>

{#key id}
  <div
    role="presentation"
    style:left="{centre.x}px"
    style:top="{centre.y}px"
    style:--width="{leaf.width * camera.zoom}px"
    style:--height="{leaf.height * camera.zoom}px"
    style:--characters={editor.textOf(field).length}
    style:--zoom={camera.zoom}
    {onkeydown}
    {onfocusout}
    {@attach takeFocus}
  >
    <EditField label="Value of the leaf" field="value" narrow {at} />
    {#if error !== undefined}
      <p
        class="card error small"
        role="alert"
        style:width="{CARD.width}px"
        style:margin-left="{cardMiddle - centre.x}px"
      >
        {error}
      </p>
    {/if}
  </div>
{/key}

<style>
  div {
    position: absolute;
    display: flex;
    translate: -50% -50%;
  }

  /* It is as large as the leaf, and grows only with what is typed. */
  div :global(input.field) {
    width: calc(var(--characters) * 1ch + 3px);
    min-width: max(20px, var(--width));
    max-width: 160px;
    height: max(20px, var(--height));
    padding: 0;
    border-radius: 4px;
    font-size: calc(13px * max(1, var(--zoom)));
    font-weight: 600;
    text-align: center;
  }

  p {
    position: absolute;
    bottom: calc(100% + 8px);
    left: 50%;
    translate: -50%;
    overflow-wrap: anywhere;
  }
</style>
