<!-- Keeps the node at which a step happens in sight, in a tree that is larger than its pane. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { TreeLayout } from '../../../../shared/strategic/views/tree/layout';
  import type { Camera } from '../../../canvas/camera.svelte';
  import { getStudy } from '../../../study/context';

  const { layout, camera }: { layout: TreeLayout; camera: Camera } = $props();

  const { search } = getStudy().trees;

  $effect(() => {
    const id = search.node;
    untrack(() => {
      const node = layout.nodes.find((each) => each.id === id);
      if (node) camera.reveal(node);
    });
  });
</script>
