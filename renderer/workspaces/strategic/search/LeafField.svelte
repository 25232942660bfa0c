<!-- A field that lies over the chosen leaf, for typing its value in place. -->
<script lang="ts">
  import type { PlacedNode, TreeLayout } from '../../../../shared/strategic/views/tree/layout';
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

  const { layout, leaf, camera, ondone }: Props = $props();

  const { trees } = getStudy();

  const id = $derived(leaf.id);
  const centre = $derived(
    camera.toScreen({ x: leaf.x + leaf.width / 2, y: leaf.y + leaf.height / 2 }),
  );
  const at = $derived({ node: id, held: leaf.text.split(', ')[0], revision: trees.revision });
  const error = $derived(trees.editor.errorOf({ field: 'value', place: 0, ...at }));

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Escape') ondone();
    if (event.key !== 'Enter' && event.key !== 'Tab') return;
    event.preventDefault();
    const leaves = layout.nodes.filter(({ moves }) => moves === 0);
    const place = leaves.indexOf(leaf) + (event.shiftKey ? -1 : 1);
    if (place >= 0 && place < leaves.length) trees.state.chosen = leaves[place].id;
    else ondone();
  }

  function takeFocus(holder: HTMLElement): void {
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
    {onkeydown}
    {@attach takeFocus}
  >
    <EditField label="Value of the leaf" field="value" narrow {at} />
    {#if error !== undefined}<p class="card error small">{error}</p>{/if}
  </div>
{/key}

<style>
  div {
    position: absolute;
    translate: -50% -50%;
  }

  div :global(input) {
    text-align: center;
  }

  p {
    position: absolute;
    bottom: calc(100% + 6px);
    left: 0;
    width: 200px;
  }
</style>
