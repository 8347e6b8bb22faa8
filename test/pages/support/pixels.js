// The colours that really reach the screen.

/** The colours in a box of the page's window, as `[r, g, b]`, row by row. */
export async function pixelsIn(page, { x, y, width, height }) {
  const png = await page.screenshot({ encoding: 'base64', captureBeyondViewport: false });
  const flat = await page.evaluate(
    async (data, ...box) => {
      const image = await createImageBitmap(
        await (await fetch(`data:image/png;base64,${data}`)).blob(),
      );
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      return [...context.getImageData(...box).data];
    },
    png,
    ...[x, y, width, height].map(Math.round),
  );
  return Array.from({ length: flat.length / 4 }, (_, i) => flat.slice(4 * i, 4 * i + 3));
}

export function luminance(colour) {
  const [r, g, b] = colour
    .map((channel) => channel / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

/** The WCAG contrast between the lightest and the darkest pixel in a box. */
export async function contrastIn(page, box) {
  const levels = (await pixelsIn(page, box)).map(luminance);
  return (Math.max(...levels) + 0.05) / (Math.min(...levels) + 0.05);
}

/** The middle of a box: `share` of its width and of its height. */
export const middlePart = ({ x, y, width, height }, share) => ({
  x: x + (width * (1 - share)) / 2,
  y: y + (height * (1 - share)) / 2,
  width: width * share,
  height: height * share,
});
