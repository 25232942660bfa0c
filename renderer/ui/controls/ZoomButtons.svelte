<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import IconButton from './IconButton.svelte';
</script>

<span class="cluster">
  <IconButton icon={ZoomOut} command="zoomOut" />
  <IconButton icon={ZoomIn} command="zoomIn" />
  <IconButton icon={Maximize} command="fit" />
</span>
