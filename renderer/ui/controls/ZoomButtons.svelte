<script lang="ts">
  import Map from '@lucide/svelte/icons/picture-in-picture-2';
  import Maximize from '@lucide/svelte/icons/maximize';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import { getEnvironment } from '../context.svelte';
  import IconButton from './IconButton.svelte';

  const { settings } = getEnvironment();
</script>

<span class="cluster">
  <IconButton icon={ZoomOut} command="zoomOut" />
  <IconButton icon={ZoomIn} command="zoomIn" />
  <IconButton icon={Maximize} command="fit" />
  <IconButton icon={Map} command="overviewMap" pressed={settings.overviewMap} />
</span>
