import regular from '@expo-google-fonts/inter/400Regular/Inter_400Regular.ttf?url';
import medium from '@expo-google-fonts/inter/500Medium/Inter_500Medium.ttf?url';
import bold from '@expo-google-fonts/inter/600SemiBold/Inter_600SemiBold.ttf?url';

/** By the range of weights that each stands for. */
const FILES = { '100 400': regular, '500': medium, '600 900': bold };

/** The canvas does not redraw when a font arrives, so it is loaded before anything is drawn. */
export async function loadFont(): Promise<void> {
  const loading = Object.entries(FILES).map(([weight, file]) =>
    new FontFace('Inter', `url(${file})`, { weight }).load(),
  );
  for (const face of await Promise.all(loading)) document.fonts.add(face);
}
